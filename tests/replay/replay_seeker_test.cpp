#include "voxel_tanks/replay/replay_seeker.hpp"

#include "support/catch.hpp"
#include "support/played_games.hpp"

namespace vt::test::replay_tests {

TEST_CASE("seeking stops when its time is spent, and goes on from there") {
    replay::ReplaySeeker seeker(test::DefensePlayer({.seed = 3}).play(5s).recording());
    seeker.seek(Ticks{250});
    int frames = 0;
    for (; seeker.is_seeking(); ++frames) {
        CHECK(seeker.shown().now() == Ticks::zero());
        seeker.seek(Ticks{250});
        seeker.continue_seek([steps = 100]() mutable { return steps-- > 0; });
        REQUIRE(frames < 3);
    }
    CHECK(frames == 3);
    CHECK(seeker.shown().now() == Ticks{250});
}

}
