#include "enemy_trial.hpp"

namespace vt::test::ai_tests {
namespace {

Drawing river_with_bunker(const std::string& garrison) {
    return rows_of(3, std::string(36, '~'),
                   {"", "", garrison, "", "", "..........@@@@@@..@@@@@@", "", "", "", ""});
}

}

TEST_CASE("a defensive tank fires down a long line across water, and hides to reload") {
    EnemyTrial battle(river_with_bunker("P...........D"));
    battle.with_player_at({16, 24});
    REQUIRE(battle.wait_until([&] { return battle.enemy().shots_fired == 1; }, 6s));
    battle.shield_player();
    CHECK(battle.distance_to_player() > 18);
    const auto exposed = [&] {
        return has_line_of_fire(battle.state.field.terrain, battle.player().position,
                                battle.enemy().position);
    };
    battle.wait(ticks(1400ms));
    CHECK_FALSE(exposed());
    CHECK(battle.wait_until(exposed, 6s));
}

TEST_CASE("a defensive tank holds its ground while the player is far") {
    EnemyTrial battle(river_with_bunker("P...........D"));
    battle.with_player_at({16, 30}).shield_player();
    battle.wait(25s);
    CHECK_FALSE(battle.ever_stood([](Tile spot) { return steps_between(spot, {16, 3}) > 8; }));
}

TEST_CASE("a defensive tank peeks out and ducks back even with nothing to shoot") {
    EnemyTrial battle(river_with_bunker("P...............D"));
    battle.with_player_at({16, 26}).shield_player();
    battle.wait(16s);
    Path places = battle.trail();
    places.erase(std::unique(places.begin(), places.end()), places.end());
    CHECK(std::ranges::count(places, Tile{16, 2}) >= 3);
}

TEST_CASE("a defensive tank backs away when approached") {
    EnemyTrial battle({"P", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "................D"});
    battle.with_player_at({13, 19}).shield_player();
    battle.wait(4s);
    CHECK(battle.distance_to_player() >= 12);
}

TEST_CASE("a defensive tank gives up its post when the player turns up beside it") {
    EnemyTrial battle(river_with_bunker("P...........D"));
    battle.with_player_at({16, 30}).shield_player();
    battle.wait(2s);
    battle.with_player_at({battle.enemy().tile().x - 4, 0}).wait(4s);
    CHECK(battle.distance_to_player() >= 10);
}

TEST_CASE("enemies dodge a distant shell usually on hard, sometimes on normal and never on easy") {
    const auto dodges_in_forty = [](Difficulty difficulty) {
        int dodges = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            EnemyTrial battle({"", "", "", "..~~~~~~~~~~~~~~~~~~~~~~~~~~~~",
                               "P.~~~~~~~~~~~~~~~~~~~~~~~~~~~~D.", "..~~~~~~~~~~~~~~~~~~~~~~~~~~~~"},
                              difficulty, seed);
            battle.rules.tactics.sniping_range = 0;
            battle.fire_and_wait(Direction::right);
            dodges += battle.enemy().alive ? 1 : 0;
        }
        return dodges;
    };
    const int on_normal = dodges_in_forty(Difficulty::normal);
    CHECK(dodges_in_forty(Difficulty::easy) == 0);
    CHECK(on_normal > 5);
    CHECK(dodges_in_forty(Difficulty::hard) > on_normal + 5);
}

TEST_CASE("a defensive tank leads a moving target only on hard") {
    const Difficulty difficulty = GENERATE(Difficulty::normal, Difficulty::hard);
    EnemyTrial battle({"P"}, difficulty);
    battle.maroon_enemy(TankKind::defensive, {20, 14}, Direction::up);
    CHECK(battle.player_is_hit_within(5s, drive(Direction::right)) == (difficulty == Difficulty::hard));
}

TEST_CASE("a defensive tank does not shoot through brick") {
    EnemyTrial battle({"P.#......~D.~", "..#......~..~", "###......~~~~"});
    battle.wait(8s);
    CHECK(battle.enemy().shots_fired == 0);
}

TEST_CASE("of two firing lines alike, a defensive tank takes the one across water") {
    const bool water_to_the_north = GENERATE(true, false);
    EnemyTrial battle({"P"});
    for (const Tile tile : all_tiles)
        if ((water_to_the_north ? Tile{tile.y, tile.x} : tile).x == 26 && std::min(tile.x, tile.y) < 4)
            battle.state.field.terrain[tile] = Terrain::water;
    battle.enemy().kind = TankKind::defensive;
    battle.enemy().position = hull_centre({30, 30});
    battle.shield_player();
    battle.wait(6s);
    CHECK((battle.enemy().tile().x < battle.enemy().tile().y) == water_to_the_north);
}

}
