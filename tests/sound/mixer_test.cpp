#include "voxel_tanks/sound/mixer.hpp"

#include "support/catch.hpp"
#include "support/sound_samples.hpp"

namespace vt::test::sound_tests {

using namespace sound;

namespace {

Sequence drone(float volume, double seconds) {
    Sequence note;
    append_phrase(note, {.instrument = {.volume = volume, .sustain = 1}, .notes = "A4", .step = seconds});
    return note;
}

Library quiet_beeps() {
    const Sequence beep = drone(0.01F, 0.1);
    Library library{.songs = {{Music::title, beep}}};
    for (const Effect effect : every<Effect>()) library.effects[effect] = beep;
    return library;
}

std::vector<StereoSample> mixed_cues(Mixer& mixer, const std::vector<Cue>& cues, float volume = 1) {
    std::vector<StereoSample> frames(sample_rate / 2);
    mixer.request({.music_paused = true, .effects_volume = volume}, cues);
    mixer.fill(frames);
    return frames;
}

}

TEST_CASE("an effect plays once, at the effects' volume and on its side") {
    const Library library = quiet_beeps();
    Mixer mixer(library);
    const float whole = peak_of(rendered(library.effects.at(Effect::shot)));
    const std::vector<StereoSample> frames = mixed_cues(mixer, {{Effect::shot, -0.5F}}, 0.5F);
    CHECK(peak_of(frames) == whole / 2);
    CHECK(peak_of(frames, &StereoSample::right) == whole / 4);
    CHECK(peak_of(mixed_cues(mixer, {})) == 0);
}

TEST_CASE("an effect that is cued twice at once is no louder") {
    const Library library = quiet_beeps();
    Mixer mixer(library);
    const float once = peak_of(mixed_cues(mixer, {{Effect::shot}}));
    CHECK(peak_of(mixed_cues(mixer, {{Effect::shot}, {Effect::shot}})) == once);
    CHECK(peak_of(mixed_cues(mixer, {{Effect::shot}, {Effect::blast}})) == 2 * once);
}

TEST_CASE("effects beyond the mixer's channels are dropped, and finished ones free theirs") {
    const Library library = quiet_beeps();
    Mixer mixer(library);
    std::vector<Cue> all;
    for (const Effect effect : every<Effect>())
        if (!is_warning(effect)) all.push_back({effect});
    const float crowd = peak_of(mixed_cues(mixer, all));
    const float one = peak_of(mixed_cues(mixer, {{Effect::shot}}));
    CHECK(std::abs(crowd / one - float{most_effects_at_once}) < 0.01F);
}

TEST_CASE("a warning is played although every channel is taken") {
    Library library = quiet_beeps();
    library.effects[Effect::fuse] = drone(0.3F, 0.1);
    Mixer mixer(library);
    std::vector<Cue> all;
    for (const Effect effect : every<Effect>())
        if (!is_warning(effect)) all.push_back({effect, 1});
    all.push_back({Effect::fuse, -1});
    CHECK(peak_of(mixed_cues(mixer, all)) == peak_of(rendered(library.effects.at(Effect::fuse))));
}

TEST_CASE("the rest of the sound gives way to a warning, and then comes back") {
    const Library library{.effects = {{Effect::fuse, drone(0.3F, 0.3)}, {Effect::blast, drone(0.3F, 0.3)}},
                          .songs = {{Music::title, drone(0.1F, 10)}}};
    Mixer mixer(library);
    const auto music_on_the_right = [&](const std::vector<Cue>& cues, float effects_volume = 1) {
        std::vector<StereoSample> frames(sample_rate / 4);
        mixer.request({.effects_volume = effects_volume}, cues);
        mixer.fill(frames);
        return peak_of(std::span(frames).last(sample_rate / 20), &StereoSample::right);
    };
    for (int settling = 0; settling < 4; ++settling) music_on_the_right({});
    const float alone = music_on_the_right({});

    CHECK(music_on_the_right({{Effect::blast, -1}}) > 0.95F * alone);
    CHECK(music_on_the_right({{Effect::fuse, -1}}, 0) > 0.95F * alone);
    CHECK(music_on_the_right({{Effect::fuse, -1}}) < 0.45F * alone);
    music_on_the_right({});
    CHECK(music_on_the_right({}) > 0.95F * alone);
}

TEST_CASE("a long din settles at one loudness, but its first blow lands in full") {
    const auto peaks_of_din = [](float volume) {
        const Library library{.effects = {{Effect::blast, drone(volume, 8)}}, .songs = quiet_beeps().songs};
        Mixer mixer(library);
        std::vector<StereoSample> frames(6 * sample_rate);
        mixer.request({.music_paused = true}, std::array{Cue{Effect::blast}});
        mixer.fill(frames);
        return std::pair{peak_of(std::span(frames).first(sample_rate / 50)),
                         peak_of(std::span(frames).last(sample_rate))};
    };
    const auto [loud_start, loud_end] = peaks_of_din(0.2F);
    const auto [louder_start, louder_end] = peaks_of_din(0.4F);
    CHECK(std::abs(louder_start / loud_start - 2) < 0.02F);
    CHECK(std::abs(louder_end / loud_end - 1) < 0.01F);
}

}
