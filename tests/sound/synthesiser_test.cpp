#include "support/catch.hpp"
#include "support/sound_samples.hpp"
#include "voxel_tanks/sound/limiter.hpp"
#include "voxel_tanks/sound/music_player.hpp"

namespace vt::test::sound_tests {

using namespace sound;

namespace {

Sequence held_note(std::string_view note) {
    Sequence sequence;
    append_phrase(sequence,
                  {.instrument = {.wave = Waveform::triangle, .sustain = 1}, .notes = note, .step = 1});
    return sequence;
}

int cycles_in(std::span<const StereoSample> frames) {
    int cycles = 0;
    for (std::size_t index = 1; index < frames.size(); ++index)
        cycles += frames[index - 1].left < 0 && frames[index].left >= 0 ? 1 : 0;
    return cycles;
}

std::vector<StereoSample> second_of(MusicPlayer& music_player, const MixState& mix) {
    std::vector<StereoSample> frames(sample_rate);
    music_player.play(mix, frames);
    return frames;
}

Library two_songs() {
    return {.songs = {{Music::title, held_note("A4:4")}, {Music::battle, held_note("A3:4")}}};
}

}

TEST_CASE("notes sound at concert pitch") {
    for (const auto& [note, hertz] : {std::pair{"A4", 440}, std::pair{"C#3", 139}, std::pair{"Bb5", 932}})
        CHECK(
            std::abs(cycles_in(std::span<const StereoSample>(rendered(held_note(note))).first(sample_rate)) -
                     hertz) <= 2);
}

TEST_CASE("a song is its sections in order, with patterns transposed") {
    const Sequence sequence = arranged({.tempo = 60,
                                        .instruments = {{"lead", {}}},
                                        .patterns = {{"call", "A4:3 ."}},
                                        .sections = {{"verse", {{"lead", "call call+12"}}}},
                                        .order = "verse verse"});
    CHECK(sequence.length == 4 * sample_rate);
    REQUIRE(sequence.notes.size() == 4);
    CHECK(sequence.notes[3].start == 3 * sample_rate);
    CHECK(sequence.notes[3].frequency == 880);
}

TEST_CASE("a mistake in a song is named") {
    Song song{.tempo = 60,
              .instruments = {{"bass", {}}, {"lead", {}}},
              .patterns = {{"one", "A4"}, {"bad", "H4"}},
              .order = "verse"};
    const auto refusal = [&](const char* lead) {
        song.sections["verse"] = {{"bass", "one"}, {"lead", lead}};
        return refusal_of([&] { arranged(song); });
    };
    CHECK_THAT(refusal("one one"), mentions("differs in length"));
    CHECK_THAT(refusal("bad"), mentions("'H4' is not a note"));
    CHECK_THAT(refusal("two"), mentions("no pattern named 'two'"));
}

TEST_CASE("one song fades out before the next fades in") {
    const Library library = two_songs();
    MusicPlayer music_player(library);
    CHECK(std::abs(cycles_in(second_of(music_player, {})) - 440) <= 2);
    const std::vector<StereoSample> fading = second_of(music_player, {.music = Music::battle});
    CHECK(peak_of(std::span(fading).last(1'000)) < 0.001F);
    CHECK(std::abs(cycles_in(second_of(music_player, {.music = Music::battle})) - 220) <= 2);
}

TEST_CASE("the engine is louder in mud, follows the tank from side to side, and falls silent") {
    const Library library = two_songs();
    MusicPlayer music_player(library);
    const auto engine = [&](EngineLoad load, float pan) {
        second_of(music_player, {.music_paused = true, .engine = load, .engine_pan = pan});
        return second_of(music_player, {.music_paused = true, .engine = load, .engine_pan = pan});
    };
    const float driving = peak_of(engine(EngineLoad::driving, 0));
    CHECK(peak_of(engine(EngineLoad::labouring, 0)) > driving * 1.3F);
    CHECK(peak_of(engine(EngineLoad::driving, 0.7F)) < driving / 2);
    CHECK(peak_of(engine(EngineLoad::off, 0)) < 1e-6F);
}

TEST_CASE("the limiter leaves quiet sound alone and lets nothing clip") {
    std::array frames{StereoSample{0.5F, -0.25F}, StereoSample{9, -9}};
    limit(frames);
    CHECK((frames[0].left == 0.5F && frames[0].right == -0.25F));
    CHECK(peak_of(frames) < 1);
    CHECK(peak_of(frames, &StereoSample::right) < 1);
}

}
