#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "support/openings.hpp"

namespace vt::test::battle_tests {

using namespace battles;

TEST_CASE("players and enemies both collect crates") {
    DrawnBattle battle({"P...C", "", "", "", "E...C"});
    battle.commands[1] = drive(Direction::right);
    battle.hold(Direction::right, 2s);
    CHECK(battle.state.crates.empty());
    CHECK(battle.player().explosive_shells == 3);
    CHECK(battle.enemy().explosive_shells == 3);
}

TEST_CASE("each crate widens the blast by a step, up to four tiles") {
    DrawnBattle battle({"P...C...C...C...C"});
    for (const int radius : {2, 3, 4, 4}) {
        const std::size_t crates = battle.state.crates.size();
        REQUIRE(battle.wait_until([&] { return battle.state.crates.size() < crates; }, 2s,
                                  drive(Direction::right)));
        CHECK(battle.player().blast_radius == radius);
    }
}

TEST_CASE("the radius ends with the last explosive shell") {
    DrawnBattle battle({"PC"});
    std::vector<int> radii;
    for (int shot = 0; shot < 4; ++shot) battle.fire_and_wait(Direction::right);
    for (const ShellFired& fired : battle.all<ShellFired>()) radii.push_back(fired.blast_radius);
    CHECK(radii == std::vector{2, 2, 2, 0});
}

TEST_CASE("a blast levels breakable walls and destroys opposing tanks within its radius") {
    const int radius = GENERATE(2, 4);
    DrawnBattle battle({"P.......##.#.", "........##.#.", "", "", ".......E"});
    give_explosives(battle.player(), radius);
    battle.fire_and_wait(Direction::right);
    CHECK(battle.terrain({9, 0}) == Terrain::open);
    CHECK((battle.terrain({11, 0}) == Terrain::open) == (radius == 4));
    CHECK(battle.enemy().alive == (radius == 2));
}

TEST_CASE("a blast spares its own side and whatever stands behind a solid wall") {
    DrawnBattle battle({"P.@#E", "..@#.", "..@.."});
    give_explosives(battle.player(), 4);
    battle.fire_and_wait(Direction::right);
    CHECK(battle.all<Blasted>().size() == 1);
    CHECK(battle.all<TankDestroyed>().empty());
    CHECK(battle.terrain({3, 0}) == Terrain::breakable);
}

TEST_CASE("crates appear on reachable open ground, the first within ten seconds, two at most") {
    for (Seed seed = 0; seed < 12; ++seed) {
        DrawnBattle battle({"P"}, rules_for(Difficulty::normal));
        battle.state = test::opening_of({.seed = seed, .enemies = 1}, battle.rules);
        battle.wait(10s);
        CHECK(battle.state.crates.size() == 1);
        battle.wait(1min);
        CHECK(battle.state.crates.size() == 2);
        const DistanceField drive = driving_distances(battle.state.field.terrain, battle.player().tile());
        for (const Crate& crate : battle.state.crates) {
            CHECK(is_open_ground(battle.state.field.terrain, crate.spot));
            CHECK(drive[crate.spot] != unreachable);
        }
    }
}

TEST_CASE("each crate adds three explosive shells to those that are left") {
    DrawnBattle battle({"P...C...C"});
    battle.hold(Direction::right, 2s);
    CHECK(battle.player().explosive_shells == 6);
}

TEST_CASE("the first crate lands after five seconds, and the next twelve later") {
    DrawnBattle battle({"P"});
    battle.state.next_crate = Rules{}.first_crate;
    for (const Ticks landing : {5s, 17s}) {
        const std::size_t before = battle.state.crates.size();
        REQUIRE(battle.wait_until([&] { return battle.state.crates.size() > before; }, 1min));
        CHECK(battle.state.elapsed == landing);
    }
}

TEST_CASE("no crate lands in mud, or beyond water that the player cannot cross") {
    for (Seed seed = 0; seed < 12; ++seed) {
        DrawnBattle battle({"P.%%%%%%%%..~", "..%%%%%%%%..~", "~~~~~~~~~~~~~"});
        battle.state.random = Random(seed);
        battle.state.next_crate = one_tick;
        battle.tick();
        CHECK(battle.state.crates.at(0).spot == Tile{10, 0});
    }
}

TEST_CASE("a blast destroys a tank whose hull it touches, even across water") {
    const bool touches = GENERATE(true, false);
    DrawnBattle battle({"P.......@", "........@", "....~~~~~"});
    battle.enemy().position = hull_centre({7, touches ? 3 : 4});
    give_explosives(battle.player(), 2);
    battle.fire_and_wait(Direction::right);
    CHECK(battle.enemy().alive != touches);
}

}
