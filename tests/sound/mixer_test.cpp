#include "voxel_tanks/sound/mixer.hpp"

#include "support/catch.hpp"
#include "support/sound_samples.hpp"

using namespace vt;
using namespace vt::sound;
using namespace vt::test;

namespace {

Library quiet_beeps() {
    Sequence beep;
    append_phrase(beep, {.instrument = {.volume = 0.01F, .sustain = 1}, .notes = "A4", .step = 0.1});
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
    for (const Effect effect : every<Effect>()) all.push_back({effect});
    const float crowd = peak_of(mixed_cues(mixer, all));
    const float one = peak_of(mixed_cues(mixer, {{Effect::shot}}));
    CHECK(std::abs(crowd / one - float{most_effects_at_once}) < 0.01F);
}
