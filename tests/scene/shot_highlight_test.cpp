#include "voxel_tanks/scene/siege/shot_highlight.hpp"

#include "support/catch.hpp"
#include "voxel_tanks/replay/game_session.hpp"

namespace vt::test::scene_tests {

TEST_CASE("a charged shot counts up at each tower, counts its kills, and dims the field only for a while") {
    replay::SiegeSession session({.seed = 3}, ai::SiegeBotConfig{});
    scene::ShotHighlight shot;
    std::int64_t kills_of_that_tick = 0;
    while (session.match().is_playing() && (shot.towers() < 2 || shot.kills == 0)) {
        const std::int64_t kills_before = session.state().site.kills;
        advance(shot, session.state(), session.step());
        kills_of_that_tick = session.state().site.kills - kills_before;
    }
    REQUIRE(shot.impact);
    CHECK(shot.kills <= kills_of_that_tick);
    CHECK(shot.steps.back().charge > shot.steps.front().charge);
    CHECK(shot.dimming > 0);
    for (Ticks waited{}; waited < 1s; waited += one_tick) advance(shot, session.state(), {});
    CHECK(shot.dimming == 0);
}

}
