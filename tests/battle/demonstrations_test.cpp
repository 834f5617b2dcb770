#include "support/catch.hpp"
#include "voxel_tanks/battle/upgrades/demonstration.hpp"

namespace vt::test::battle_tests {

using namespace battle;

namespace {

int enemies_spared_by(HeldUpgrade upgrade) {
    if (upgrade.kind == Upgrade::rampart) return upgrade.rank == 1 ? 0 : 2;
    if (upgrade.kind == Upgrade::plating) return 1;
    return upgrade.kind == Upgrade::magnet ? upgrade.rank : 0;
}

}

TEST_CASE("each card's demonstration triggers its upgrade, spares the player and is soon over") {
    const HeldUpgrade upgrade{GENERATE(from_range(every<Upgrade>())), GENERATE(1, 2)};
    CAPTURE(name_of(upgrade.kind), upgrade.rank);
    Demonstration demonstration(upgrade);
    bool is_triggered = false;
    while (!demonstration.is_over() && demonstration.state().now < 7s)
        for (const Event& event : demonstration.step())
            is_triggered = is_triggered || std::holds_alternative<UpgradeTriggered>(event);
    constexpr int out_of_sight = 1;
    CHECK(demonstration.is_over());
    CHECK(is_triggered);
    CHECK(demonstration.state().tanks.front().alive);
    CHECK(enemies_left(demonstration.state()) == out_of_sight + enemies_spared_by(upgrade));
}

}
