#include "support/catch.hpp"
#include "voxel_tanks/replay/simulation.hpp"

namespace vt::test::replay_tests {
namespace {

int final_wave(const ai::DefenseBotConfig& config, Seed seed = 3) {
    return replay::simulate(defense::Setup{.seed = seed}, config, 110).stage;
}

}

TEST_CASE("in Tower Defense the idle bot falls at once, the novice later, and the expert passes wave 100") {
    CHECK(final_wave({ai::BotKind::idle}) <= 4);
    CHECK(final_wave({ai::BotKind::novice}) < 60);
    CHECK(final_wave({.merges = false}) < 60);
    CHECK(final_wave({}) == 110);
}

TEST_CASE("players reach wave 700") {
    const replay::GameResult result = replay::simulate(defense::Setup{.seed = 1, .first_wave = 696}, {}, 7);
    CHECK(result.outcome == replay::SimulationOutcome::won);
    CHECK(result.stage == 702);
}

}
