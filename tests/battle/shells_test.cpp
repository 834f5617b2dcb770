#include "support/catch.hpp"
#include "support/drawn_battle.hpp"

namespace vt::test::battle_tests {

using namespace battles;

TEST_CASE("a shell flies over water that a tank cannot cross") {
    DrawnBattle battle({"P.~~%%..E", "..~~%%..."});
    battle.hold(Direction::right, 3s);
    CHECK(battle.player().tile() == Tile{0, 0});
    battle.fire_and_wait(Direction::right);
    CHECK_FALSE(battle.enemy().alive);
}

TEST_CASE("a shell flies straight at eighteen tiles a second") {
    DrawnBattle battle({"P"});
    battle.tick(shoot(Direction::right));
    const Point start = battle.state.shells.at(0).position;
    battle.hold(Direction::down, 1s);
    CHECK(battle.state.shells.at(0).position == moved(start, Direction::right, tiles(18)));
}

TEST_CASE("a breakable wall stops two shells, and the third brings it down and flies on") {
    DrawnBattle battle({"P..#..E", "...#..."});
    battle.add(TankKind::patrol, far_corner);
    for (const int damage : {1, 2}) {
        battle.fire_and_wait(Direction::right);
        CHECK(battle.enemy().alive);
        CHECK(battle.terrain({3, 0}) == Terrain::breakable);
        CHECK(battle.state.field.damage[{3, 1}] == damage);
    }
    battle.fire_and_wait(Direction::right);
    CHECK_FALSE(battle.enemy().alive);
    battle.hold(Direction::right, 2s);
    CHECK(battle.player().tile().x > 4);
}

TEST_CASE("a shell flies on only if neither tile of its seam is left standing") {
    DrawnBattle battle({"P..#..E", "...@..."});
    for (int shot = 0; shot < 4; ++shot) battle.fire_and_wait(Direction::right);
    CHECK(battle.terrain({3, 0}) == Terrain::open);
    CHECK(battle.enemy().alive);
}

TEST_CASE("a solid wall stops every shell and is never damaged") {
    DrawnBattle battle({"P..@..E", "...@..."});
    give_explosives(battle.player(), 4);
    const Field before = battle.state.field;
    for (int shot = 0; shot < 10; ++shot) battle.fire_and_wait(Direction::right);
    CHECK(battle.state.field == before);
    CHECK(battle.enemy().alive);
}

TEST_CASE("a wall that a tank touches takes the hit, four ways, with both shells") {
    const int radius = GENERATE(0, 2);
    const Terrain wall = GENERATE(Terrain::breakable, Terrain::solid);
    for (const Direction direction : directions) {
        DrawnBattle battle({"", "", "", "", "....P"});
        for (const Tile tile : tiles_ahead(battle.player().tile(), direction))
            battle.state.field.terrain[tile] = wall;
        if (radius > 0) give_explosives(battle.player(), radius);
        battle.tick(shoot(direction));
        CHECK(battle.state.shells.empty());
        CHECK(battle.all<ShellStopped>().at(0).by ==
              (wall == Terrain::breakable ? Surface::breakable_wall : Surface::solid_wall));
    }
}

TEST_CASE("nothing tunnels at any shell speed") {
    for (const int speed : {1, 18, 61, 500, 2'000}) {
        DrawnBattle walled({"P......@..E", ".......@..."});
        DrawnBattle open({"P.........E"});
        for (DrawnBattle* battle : {&walled, &open}) {
            battle->rules.shell_speed = tiles_per_second(speed);
            battle->tick(shoot(Direction::right));
            battle->wait(12s);
        }
        CHECK(walled.enemy().alive);
        CHECK_FALSE(open.enemy().alive);
    }
}

TEST_CASE("a shell hits a tank whose centre is less than one and a quarter tiles off its line") {
    const Length offset = GENERATE(tile_length * 5 / 4 - 1, tile_length * 5 / 4);
    DrawnBattle battle({"P.......E"});
    battle.enemy().position.y += offset;
    battle.fire_and_wait(Direction::right);
    CHECK(battle.enemy().alive == (offset == tile_length * 5 / 4));
}

TEST_CASE("a tank just ahead is hit, whether adjacent, head-on or crossing") {
    const TankCommand enemy_command = GENERATE(TankCommand{}, drive(Direction::left), drive(Direction::down));
    DrawnBattle battle({"P.E"});
    battle.commands[1] = enemy_command;
    battle.enemy().facing = enemy_command.heading.value_or(Direction::up);
    battle.tick(shoot(Direction::right));
    CHECK_FALSE(battle.enemy().alive);
}

TEST_CASE("a tank that turns exactly between two lanes settles in the one it fired along") {
    const Direction direction = GENERATE(Direction::up, Direction::down);
    DrawnBattle battle({"P"});
    battle.player().position = moved(hull_centre({10, 17}), Direction::right, tile_length / 2);
    battle.player().facing = Direction::right;
    battle.tick(shoot(direction));
    battle.wait(ticks(300ms));
    CHECK(battle.state.shells.at(0).position.x == battle.player().position.x);
}

TEST_CASE("the player and the enemies alike reload for two seconds") {
    DrawnBattle battle({"P", "", "", "", "E"});
    battle.commands[1] = shoot(Direction::right);
    battle.repeat(shoot(Direction::right), 2s);
    CHECK(battle.player().shots_fired == 1);
    battle.tick(shoot(Direction::right));
    CHECK(battle.player().shots_fired == 2);
    REQUIRE(battle.wait_until([&] { return battle.enemy().shots_fired == 2; }, 3s));
    battle.wait(2s - one_tick);
    CHECK_FALSE(battle.enemy().wind_up);
    battle.tick();
    CHECK(battle.enemy().wind_up);
}

TEST_CASE("only a press in the last quarter second of the reload is kept") {
    const Ticks early = GENERATE(Ticks{15}, Ticks{16});
    DrawnBattle battle({"P"});
    battle.tick(shoot(Direction::right));
    battle.wait(2s - early - one_tick);
    battle.tick({.fire = true});
    battle.wait(early);
    CHECK(battle.player().shots_fired == (early == Ticks{15} ? 2 : 1));
}

TEST_CASE("a tank of the shooter's side stops the shell unharmed") {
    DrawnBattle battle({"E...E...P"});
    battle.enemy_fires(Direction::right);
    battle.wait(2s);
    CHECK(battle.all<ShellStopped>().at(0).by == Surface::armour);
    CHECK(battle.all<TankDestroyed>().empty());
}

TEST_CASE("opposing shells cancel in one lane, and pass in neighbouring lanes") {
    const bool same_lane = GENERATE(true, false);
    DrawnBattle battle(same_lane ? Drawing{"P...................E"} : Drawing{"P", "....................E"});
    battle.enemy_fires(Direction::left);
    REQUIRE(battle.wait_until([&] { return !battle.state.shells.empty(); }, 1s));
    battle.fire_and_wait(Direction::right);
    CHECK(battle.all<TankDestroyed>().empty() == same_lane);
}

TEST_CASE("an enemy winds up for half a second or more at close range, and cannot turn meanwhile") {
    for (const Difficulty difficulty : every<Difficulty>()) {
        DrawnBattle battle({"P....E"}, quiet_rules(difficulty));
        battle.enemy_fires(Direction::left);
        battle.commands[1] = drive(Direction::down);
        battle.wait(ticks(500ms) - one_tick);
        CHECK(battle.enemy().shots_fired == 0);
        CHECK(battle.enemy().facing == Direction::left);
        CHECK(battle.wait_until([&] { return battle.enemy().shots_fired == 1; }, ticks(150ms)));
    }
}

TEST_CASE("explosive shells cancel without a blast") {
    DrawnBattle battle({"P...................E"});
    give_explosives(battle.player(), 4);
    give_explosives(battle.enemy(), 4);
    battle.enemy_fires(Direction::left);
    battle.fire_and_wait(Direction::right);
    CHECK(battle.all<ShellStopped>().at(0).by == Surface::shell);
    CHECK(battle.all<Blasted>().empty());
}

TEST_CASE("beyond eight tiles an enemy's wind-up is the one that difficulty sets") {
    for (const auto& [difficulty, wind_up] :
         {std::pair{Difficulty::easy, 600ms}, {Difficulty::normal, 400ms}, {Difficulty::hard, 250ms}}) {
        DrawnBattle battle({"P........E"}, quiet_rules(difficulty));
        battle.enemy_fires(Direction::down);
        battle.wait(ticks(wind_up) - one_tick);
        CHECK(battle.enemy().shots_fired == 0);
        battle.tick();
        CHECK(battle.enemy().shots_fired == 1);
    }
}

}
