#include "voxel_tanks/replay/verify.hpp"

#include "support/catch.hpp"
#include "support/played_games.hpp"

using namespace vt;
using namespace vt::replay;
using namespace vt::test;

namespace {

Save<BattleMatch> opening_under_older_rules() {
    const battle::Setup setup{.seed = 5};
    Recording<BattleMatch> recording = BattleRun(setup).recording();
    recording.rules.kill_score = 70;
    recording.maps = {BattleMatch::first_map({.seed = 6})};
    const BattleMatch match = BattleMatch::opening(setup, recording.rules, recording.maps.front());
    recording.seal = seal_of(summary_of(recording), match.checksum());
    return {recording, match, BattleMatch::Opponents(match, setup, recording.rules).memory()};
}

}

TEST_CASE("today's rules are on the list of released rules") {
    for (const Difficulty difficulty : every<Difficulty>()) {
        CHECK(std::ranges::count(released_rules, fingerprint_of(battle::rules_for(difficulty), difficulty)) ==
              1);
        CHECK(std::ranges::count(released_rules,
                                 fingerprint_of(defense::rules_for(difficulty), difficulty)) == 1);
    }
}

TEST_CASE("easy rules do not pass as an older edition of hard ones") {
    Recording<DefenseMatch> recording = DefensePlayer({.difficulty = Difficulty::easy}).recording();
    recording.setup.difficulty = Difficulty::hard;
    CHECK(verify(recording).fault == Fault::rules);
}

TEST_CASE("a save under earlier released rules plays on, and ends as an older game") {
    BattlePlayer player{AnySave(opening_under_older_rules())};
    Recording<BattleMatch> recording =
        player.play_until([](const battle::State& state) { return state.score > 0; }).recording();
    const std::array released{fingerprint_of(recording.rules, Difficulty::normal)};
    CHECK(recording.claim.score % 70 == 0);

    const Verification found = verify(recording, {.released = released});
    CAPTURE(found.explanation);
    CHECK_FALSE(found.fault);
    CHECK(found.older);
    CHECK(verify(recording).fault == Fault::rules);
    ++recording.claim.score;
    CHECK(verify(recording, {.released = released}).fault == Fault::claim);
}

TEST_CASE("the map of a later level is checked too") {
    Recording<BattleMatch> recording =
        BattlePlayer({.seed = 3, .enemies = 1})
            .play_until([](const battle::State& state) { return state.level == 2; })
            .recording();
    REQUIRE_FALSE(verify(recording).fault);
    recording.maps.back().terrain = recording.maps.front().terrain;
    CHECK_THAT(verify(recording).explanation, mentions("maps[1].terrain at row"));
}

TEST_CASE("an audit stops when it is asked to") {
    std::stop_source source;
    Ticks reached{};
    const auto stop_early = [&](Ticks now) {
        reached = now;
        if (now == 1s) source.request_stop();
    };
    CHECK(verify(DefensePlayer({.seed = 1}).play(5s).recording(),
                 {.stop = source.get_token(), .on_tick = stop_early})
              .fault == Fault::interrupted);
    CHECK(reached == 1s);
}

TEST_CASE("commands after the end of a game do not verify") {
    Recording<DefenseMatch> recording = DefensePlayer({.seed = 1}).play(5s).recording();
    recording.timed_commands.push_back({recording.claim.ticks, defense::Undo{}});
    CHECK_THAT(verify(recording).explanation, mentions("but commands or maps follow"));
}

TEST_CASE("a lost game cannot claim to have lasted longer") {
    DefenseRun run({.seed = 1});
    while (run.match().is_playing()) run.step({defense::StartWave{}});
    Recording<DefenseMatch> recording = run.recording();
    recording.claim.ticks += one_tick;
    CHECK_THAT(verify(recording).explanation, mentions("the number of ticks is"));
}

TEST_CASE("a slowed game cannot be passed off as played at full speed") {
    DefensePlayer player({.seed = 1});
    player.run().metadata().slowed = true;
    Recording<DefenseMatch> recording = player.play(5s).recording();
    REQUIRE_FALSE(verify(recording).fault);
    recording.metadata.slowed = false;
    CHECK(verify(recording).fault == Fault::seal);
}
