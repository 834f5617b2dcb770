#include <set>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/loudness_meter.hpp"
#include "support/sound_samples.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/sound/sequencer.hpp"

namespace vt::test::content_tests {
namespace {

constexpr double loudness_of_music = -18.3;

float loudness_of(sound::StereoSample frame) {
    return std::max(std::abs(frame.left), std::abs(frame.right));
}

}

TEST_CASE("every effect is audible and its own, never clips, and starts and ends in silence") {
    const sound::Library library = content::read_sounds(test::project_path("assets"));
    std::set<float> peaks;
    for (const sound::Effect effect : every<sound::Effect>()) {
        CAPTURE(name_of(effect));
        const std::vector<sound::StereoSample> frames = test::rendered(library.effects.at(effect));
        const float peak = loudness_of(std::ranges::max(frames, {}, loudness_of));
        CHECK(peak > 0.05F);
        CHECK(peak < 1);
        CHECK(loudness_of(frames.front()) < 0.001F);
        CHECK(loudness_of(frames.back()) < 0.001F);
        CHECK(peaks.insert(peak).second);
    }
}

TEST_CASE(
    "each song runs for minutes before it repeats, is as loud as the others, and leaves room for the "
    "effects") {
    for (const auto& [music, sequence] : content::read_sounds(test::project_path("assets")).songs) {
        CAPTURE(name_of(music));
        CHECK(sequence.length > 150 * sound::sample_rate);
        sound::Sequencer sequencer(sequence, sound::Sequencer::Repeat::loop);
        std::vector<sound::StereoSample> frames(sequence.length + sound::sample_rate);
        for (sound::StereoSample& frame : frames) frame = sequencer.next();
        test::LoudnessMeter meter;
        meter.add(frames);
        CAPTURE(meter.overall_lufs());
        CHECK(std::abs(meter.overall_lufs() - loudness_of_music) < 0.5);
        CHECK(test::peak_of(frames) < 1);
        CHECK(test::peak_of(frames, &sound::StereoSample::right) < 1);
    }
}

TEST_CASE("every warning is louder than the music in its first moment") {
    const sound::Library library = content::read_sounds(test::project_path("assets"));
    for (const auto& [effect, sequence] : library.effects) {
        if (!is_warning(effect)) continue;
        std::vector<sound::StereoSample> frames = test::rendered(sequence);
        frames.resize(2 * sound::sample_rate / 5);
        test::LoudnessMeter meter;
        meter.add(frames);
        CAPTURE(name_of(effect));
        CHECK(meter.momentary_lufs() > loudness_of_music + 2);
    }
}

}
