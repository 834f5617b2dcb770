#include "enemy_trial.hpp"

namespace vt::test::ai_tests {
namespace {

constexpr Tile hideout{33, 33};

void wall_in_hideout(EnemyTrial& battle) {
    for (int step = 31; step < field_tiles; ++step)
        battle.state.field.terrain[{31, step}] = battle.state.field.terrain[{step, 31}] = Terrain::solid;
    battle.with_player_at(hideout);
}

}

TEST_CASE("a patrol drives its route and comes round again") {
    EnemyTrial battle({"P", "", "..R"});
    wall_in_hideout(battle);
    REQUIRE(battle.wait_until([&] { return steps_between(battle.enemy().tile(), {2, 2}) >= 16; }, 12s));
    CHECK(battle.wait_until([&] { return battle.enemy().tile() == Tile{2, 2}; }, 12s));
    CHECK(battle.all<AlertRaised>().empty());
}

TEST_CASE("a patrol that sees the player raises the alarm and gives chase") {
    EnemyTrial battle({"", "", "......P", "", "", "", "", "", "", "..R"});
    REQUIRE(battle.wait_until([&] { return battle.enemy().alert == Alert::alarmed; }, 1s));
    CHECK(battle.player_is_hit_within(6s));
}

TEST_CASE("a patrol that loses the player searches the last known place, then returns to its route") {
    EnemyTrial battle({"", "", "......P", "", "", "", "", "", "", "..R"});
    battle.shield_player();
    battle.wait(1s);
    wall_in_hideout(battle);
    REQUIRE(battle.wait_until([&] { return battle.enemy().alert == Alert::searching; }, 4s));
    REQUIRE(battle.wait_until([&] { return battle.enemy().alert == Alert::none; }, 12s));
    CHECK(battle.enemy().tile() == Tile{6, 2});
    CHECK(battle.wait_until([&] { return steps_between(battle.enemy().tile(), {6, 2}) > 8; }, 8s));
}

TEST_CASE("a patrol does not see through a wall, but hears a shot behind it") {
    EnemyTrial battle({"P.@..R", "..@", "@@@"});
    battle.wait(ticks(400ms));
    CHECK(battle.enemy().alert == Alert::none);
    battle.tick(shoot(Direction::up));
    battle.wait(ticks(500ms));
    CHECK(battle.enemy().alert == Alert::alarmed);
}

TEST_CASE("after thirty seconds without a kill they all come looking") {
    const char* enemy = GENERATE("..D", "..R");
    EnemyTrial battle({"P", "", enemy});
    wall_in_hideout(battle);
    battle.wait(29s);
    CHECK(battle.enemy().alert == Alert::none);
    CHECK(battle.wait_until([&] { return battle.distance_to_player() <= 6; }, 25s));
}

TEST_CASE("a patrol does not hear a distant shot") {
    EnemyTrial battle({"P", "", "..R"});
    wall_in_hideout(battle);
    battle.fire_and_wait(Direction::up);
    CHECK(battle.all<AlertRaised>().empty());
}

TEST_CASE("a kill puts off the hunt") {
    EnemyTrial battle({"P", "", "..R", "", "", "E"});
    wall_in_hideout(battle);
    battle.with_player_at({34, 34});
    battle.enemy(2).position = hull_centre({32, 34});
    battle.state.since_kill = 29s;
    battle.tick(shoot(Direction::left));
    REQUIRE_FALSE(battle.enemy(2).alive);
    battle.wait(5s);
    CHECK(battle.enemy(1).alert == Alert::none);
}

}
