#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "support/openings.hpp"
#include "voxel_tanks/battle/level.hpp"

namespace vt::test::battle_tests {

using namespace battles;

namespace {

constexpr TankId second_player{1};

void knock_out(Tank& player) {
    player.alive = false;
    player.lives = 0;
}

}

TEST_CASE("two players' shells pass each other, and stop on the partner without harm") {
    DrawnBattle battle({"P...........P", "", "", "E"});
    battle.commands[1] = shoot(Direction::left);
    battle.tick(shoot(Direction::right));
    battle.wait(1s);
    REQUIRE(battle.all<ShellStopped>().size() == 2);
    for (const ShellStopped& stopped : battle.all<ShellStopped>()) CHECK(stopped.by == Surface::armour);
    CHECK(battle.all<TankDestroyed>().empty());
}

TEST_CASE("a game of two ends only when both are out") {
    DrawnBattle battle({"P", "", "", "P.....E"});
    knock_out(battle.player());
    battle.state.tank(second_player).lives = 1;
    battle.wait(5s);
    CHECK(battle.state.outcome == Outcome::undecided);
    CHECK_FALSE(battle.player().alive);
    battle.enemy_fires(Direction::left, 2);
    battle.wait(2s);
    CHECK(battle.state.outcome == Outcome::lost);
}

TEST_CASE("a cleared level brings back a player who was out") {
    const Rules rules;
    const battle::Setup setup{.seed = 9, .players = 2};
    State cleared = test::opening_of(setup, rules);
    knock_out(cleared.tank(second_player));
    const State next = level_after(cleared, setup, rules, map_of_level(setup, rules, 2));
    CHECK(next.tank(second_player).alive);
    CHECK(next.tank(second_player).lives == 1);
}

TEST_CASE("once the first player is out, crates land where the second can drive") {
    DrawnBattle battle({"P...........~.P", "............~", "~~~~~~~~~~~~~", "", "", "E"});
    knock_out(battle.player());
    battle.state.next_crate = one_tick;
    battle.tick();
    const DistanceField drive =
        driving_distances(battle.state.field.terrain, battle.state.tank(second_player).tile());
    CHECK(drive[battle.state.crates.at(0).spot] != unreachable);
}

}
