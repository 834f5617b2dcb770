#include "voxel_tanks/verification/verify.hpp"

#include "support/catch.hpp"
#include "support/played_games.hpp"

namespace vt::test::verification_tests {

using namespace replay;
using namespace verification;

TEST_CASE("each released edition has rules that bear its number, and no other edition has any") {
    const auto check_editions = []<Match M>(std::type_identity<M>) {
        const int newest = edition_number(M::current_edition);
        for (int number = 1; number <= newest; ++number)
            CHECK(M::rules_for(Edition{number}, Difficulty::hard).value().edition == Edition{number});
        for (const int unknown : {-1, 0, newest + 1})
            CHECK_FALSE(M::rules_for(Edition{unknown}, Difficulty::hard));
    };
    check_editions(std::type_identity<BattleMatch>{});
    check_editions(std::type_identity<DefenseMatch>{});
}

TEST_CASE("easy rules do not pass as hard ones") {
    Recording<DefenseMatch> recording = DefensePlayer({.difficulty = Difficulty::easy}).recording();
    recording.setup.difficulty = Difficulty::hard;
    CHECK(verify(recording).fault == Fault::rules);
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

TEST_CASE("a verification stops when it is asked to") {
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
    DefenseSession session({.seed = 1});
    while (session.match().is_playing()) session.step({defense::StartWave{}});
    Recording<DefenseMatch> recording = session.recording();
    recording.claim.ticks += one_tick;
    CHECK_THAT(verify(recording).explanation, mentions("the number of ticks is"));
}

TEST_CASE("a slowed game cannot be passed off as played at full speed") {
    DefensePlayer player({.seed = 1});
    player.session().metadata().slowed = true;
    Recording<DefenseMatch> recording = player.play(5s).recording();
    REQUIRE_FALSE(verify(recording).fault);
    recording.metadata.slowed = false;
    CHECK(verify(recording).fault == Fault::seal);
}

}
