#include "support/catch.hpp"
#include "support/drawn_battle.hpp"

namespace vt::test::battle_tests {

using namespace battles;

TEST_CASE("the field is 36 by 36 tiles, and its edge stops tanks and shells") {
    DrawnBattle battle({"", "", "P"});
    battle.hold(Direction::right, 10s);
    CHECK(battle.player().position == hull_centre({34, 2}));
    battle.fire_and_wait(Direction::right);
    CHECK(battle.state.shells.empty());
    CHECK(battle.all<ShellStopped>().at(0).by == Surface::edge);
    battle.hold(Direction::left, 10s);
    battle.hold(Direction::down, 10s);
    CHECK(battle.player().position == hull_centre({0, 34}));
}

TEST_CASE("a tank moves up, down, left or right over open ground at six tiles a second") {
    for (const Direction direction : directions) {
        DrawnBattle battle({"P"});
        battle.player().position = hull_centre({17, 17});
        battle.player().facing = direction;
        battle.hold(direction, 1s);
        CHECK(battle.player().position == hull_centre(moved(Tile{17, 17}, direction, 6)));
    }
}

TEST_CASE("mud halves the speed while the tank's centre is over it") {
    DrawnBattle battle({"P.%%%%%%", "..%%%%%%"});
    battle.player().facing = Direction::right;
    battle.hold(Direction::right, Ticks{10});
    CHECK(battle.player().position == hull_centre({1, 0}));
    battle.hold(Direction::right, 1s);
    CHECK(battle.player().position == hull_centre({4, 0}));
}

TEST_CASE("water and both kinds of wall block a tank") {
    const std::string obstacle = GENERATE("~", "#", "@");
    DrawnBattle battle({"P...." + obstacle, "....." + obstacle});
    battle.hold(Direction::right, 3s);
    CHECK(battle.player().position == hull_centre({3, 0}));
}

TEST_CASE("a tank stops against another") {
    DrawnBattle battle({"P....E"});
    battle.hold(Direction::right, 3s);
    CHECK(battle.player().position == hull_centre({3, 0}));
}

TEST_CASE("a very short press turns a tank on the spot") {
    DrawnBattle battle({"", "", "..P"});
    battle.hold(Direction::right, Ticks{4});
    battle.wait(1s);
    CHECK(battle.player().facing == Direction::right);
    CHECK(battle.player().position == hull_centre({2, 2}));
}

TEST_CASE("a tank slides into a gap from every offset, never faster than it drives") {
    for (Length offset = -tile_length; offset <= tile_length; offset += tile_length / 10) {
        DrawnBattle battle({"", "", "", "@@@@@..@@@@@", ".....P"});
        battle.player().position.x += offset;
        battle.player().facing = Direction::right;
        for (int tick = 0; tick < 90; ++tick) {
            const Point before = battle.player().position;
            battle.tick(drive(Direction::up));
            const Point step = battle.player().position - before;
            REQUIRE(std::abs(step.x) + std::abs(step.y) <= battle.rules.player_speed);
        }
        CHECK(battle.player().position == hull_centre({5, 0}));
    }
}

TEST_CASE("a turn beside a wall or a tank slides to the lane that is free") {
    DrawnBattle battle({"", "", "", "...P..E"});
    battle.player().position.x += tile_length * 7 / 10;
    battle.enemy().position.x -= tile_length * 2 / 10;
    battle.player().facing = Direction::right;
    battle.hold(Direction::up, 2s);
    CHECK(battle.player().position == hull_centre({3, 0}));
}

TEST_CASE("a released tank rolls up to a quarter tile to the next lane, and no farther") {
    const Ticks held = GENERATE(Ticks{7}, Ticks{8});
    DrawnBattle battle({"P"});
    battle.player().facing = Direction::right;
    battle.hold(Direction::right, held);
    battle.wait(1s);
    const Length driven = battle.player().position.x - hull_centre({0, 0}).x;
    CHECK(driven == (held == Ticks{8} ? tile_length : tile_length * 7 / 10));
}

TEST_CASE("a tank that is under way turns without a pause") {
    DrawnBattle battle({"P"});
    battle.player().facing = Direction::right;
    battle.hold(Direction::right, 1s);
    battle.hold(Direction::down, 1s);
    CHECK(battle.player().position == hull_centre({6, 6}));
}

}
