#include "enemy_trial.hpp"

namespace vt::test::ai_tests {
namespace {

void bar_the_way(EnemyTrial& battle, Terrain barrier, int width, int depth = 1) {
    for (const Tile tile : all_tiles)
        if (tile.x < width && tile.y >= 6 && tile.y < 6 + depth) battle.state.field.terrain[tile] = barrier;
    battle.with_player_at({0, 34}).shield_player();
}

bool gets_south(EnemyTrial& battle, Ticks time) {
    return battle.wait_until([&] { return battle.enemy().tile().y > 16; }, time);
}

}

TEST_CASE("an enemy plans round water") {
    EnemyTrial battle({"A.P"});
    bar_the_way(battle, Terrain::water, 20);
    CHECK(gets_south(battle, 20s));
}

TEST_CASE("an enemy wades through mud only when going round takes longer") {
    const int width = GENERATE(3, 20);
    EnemyTrial battle({"A.P"});
    bar_the_way(battle, Terrain::mud, width, 10);
    REQUIRE(gets_south(battle, 20s));
    CHECK(battle.ever_stood([&](Tile spot) { return in_mud(battle.state.field, hull_centre(spot)); }) ==
          (width == 20));
}

TEST_CASE("an enemy breaches a wall only when going round takes longer") {
    const int width = GENERATE(4, 30);
    EnemyTrial battle({"A.P"});
    bar_the_way(battle, Terrain::breakable, width);
    REQUIRE(gets_south(battle, 20s));
    CHECK(battle.all<WallHit>().empty() == (width == 4));
}

TEST_CASE("an enemy plans again when a wall falls") {
    EnemyTrial battle({"A.P"});
    bar_the_way(battle, Terrain::breakable, 14, 3);
    battle.wait(1s);
    for (const Tile tile : all_tiles) {
        if (tile.x >= 6 || battle.terrain(tile) != Terrain::breakable) continue;
        battle.state.field.terrain[tile] = Terrain::open;
        battle.state.field.damage[tile] = 3;
        ++battle.state.field.revision;
    }
    REQUIRE(gets_south(battle, 20s));
    CHECK_FALSE(battle.ever_stood([](Tile spot) { return spot.x > 9; }));
}

TEST_CASE("two enemies that meet head-on in a corridor both get where they are going") {
    EnemyTrial battle({".....A", "", "", "@@@@@..@@@@@@@@@@@@@@@@@@@@@@@@@@@@@", "@@@@@..@", "@@@@@..@",
                       "@@@@@..@", "@@@@@..@", "", "", ".....A", "", "P"});
    battle.player().alive = false;
    battle.player().respawn = 1h;
    std::swap(battle.enemy(1).home, battle.enemy(2).home);
    CHECK(
        battle.wait_until([&] { return battle.enemy(1).tile().y > 8 && battle.enemy(2).tile().y < 2; }, 25s));
}

TEST_CASE("twenty enemies all get through a corridor one tank wide") {
    const std::string crowd = ".A..A..A..A..A..A..A..A..A..A";
    EnemyTrial battle(rows_of(6, std::string(17, '@') + ".." + std::string(17, '@'),
                              {crowd, "", "", crowd, "", "", "P", ""}));
    battle.with_player_at({8, 32}).shield_player();
    CHECK(battle.wait_until(
        [&] {
            return std::ranges::all_of(battle.state.tanks,
                                       [](const Tank& tank) { return tank.tile().y >= 13; });
        },
        90s));
}

}
