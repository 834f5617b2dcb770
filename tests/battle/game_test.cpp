#include <rapidcheck.h>

#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "support/openings.hpp"
#include "voxel_tanks/battle/editions.hpp"

namespace vt::test::battle_tests {

using namespace battles;

namespace {

std::array<long, 3> counts_of(const std::vector<TankKind>& roster) {
    return {std::ranges::count(roster, TankKind::aggressive), std::ranges::count(roster, TankKind::defensive),
            std::ranges::count(roster, TankKind::patrol)};
}

bool is_clear_of_everything(const State& state, const Tank& tank) {
    for (const Length x : {-tile_length, 0, tile_length - 1})
        for (const Length y : {-tile_length, 0, tile_length - 1})
            if (!is_drivable(
                    terrain_at(state.field.terrain, tile_at({tank.position.x + x, tank.position.y + y}))))
                return false;
    return std::ranges::none_of(state.tanks, [&](const Tank& other) {
        return other.alive && other.id != tank.id && within_square(other.position, tank.position, hull_size);
    });
}

void fidget(TankCommands& commands, Random& random) {
    for (TankCommand& command : commands)
        if (random.chance(8)) command = {random.pick(directions), random.chance(85), random.chance(20)};
}

}

TEST_CASE("difficulty sets the number of enemies and their behaviour") {
    const Rules easy = rules_for(Difficulty::easy);
    const Rules normal = rules_for(Difficulty::normal);
    const Rules hard = rules_for(Difficulty::hard);
    CHECK(std::array{easy.usual_enemies, normal.usual_enemies, hard.usual_enemies} == std::array{3, 5, 8});
    CHECK(counts_of(enemy_roster(easy, 20)) == std::array{4L, 4L, 12L});
    CHECK(counts_of(enemy_roster(normal, 18)) == std::array{6L, 6L, 6L});
    CHECK(counts_of(enemy_roster(hard, 8)) == std::array{4L, 2L, 2L});
}

TEST_CASE("the chosen number of enemies appears, and from three on all three behaviours") {
    for (const Difficulty difficulty : every<Difficulty>()) {
        for (int enemies = 1; enemies <= most_enemies; ++enemies) {
            const Rules rules = rules_for(difficulty);
            CHECK(enemies_left(test::opening_of({.enemies = enemies}, rules)) == enemies);
            if (enemies >= 3) CHECK(std::ranges::min(counts_of(enemy_roster(rules, enemies))) >= 1);
        }
    }
}

TEST_CASE("a level opens with three lives and a countdown of three seconds that is not timed") {
    DrawnBattle battle({"P"}, rules_for(Difficulty::normal));
    battle.state = test::opening_of({.enemies = 1}, battle.rules);
    const Point start = battle.player().position;
    battle.repeat({Direction::up, true, true}, 3s);
    CHECK(battle.player().lives == 3);
    CHECK(battle.player().position == start);
    CHECK(battle.state.elapsed == 0s);
    battle.tick({.fire = true});
    CHECK(battle.player().shots_fired == 1);
}

TEST_CASE("destroying every enemy wins, and scores the kills and the time") {
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::normal, Difficulty::hard);
    DrawnBattle battle({"P.E", "", "E"}, quiet_rules(difficulty));
    const Score factor = static_cast<Score>(difficulty) + 1;
    battle.state.level = 4;
    battle.tick(shoot(Direction::right));
    CHECK(battle.state.outcome == Outcome::undecided);
    CHECK(battle.state.score == 400 * factor);
    battle.wait(14s - Ticks{2});
    battle.tick(shoot(Direction::down));
    CHECK(battle.state.outcome == Outcome::won);
    CHECK(battle.all<LevelCleared>().at(0).score == (800 + 2 * 4 * 1500 / (3 + 7)) * factor);
}

TEST_CASE("a death costs one life, and the tank returns out of the line of fire under a shield") {
    DrawnBattle battle({"P.....E", "", "", "", "", "", "E"});
    give_explosives(battle.enemy(), 4);
    battle.commands[1] = shoot(Direction::left);
    battle.commands[2] = shoot(Direction::up);
    REQUIRE(battle.wait_until([&] { return !battle.player().alive; }, 2s));
    CHECK(battle.all<TankDestroyed>().at(0).by != first_player);
    REQUIRE(battle.wait_until([&] { return battle.player().alive; }, 2s));
    CHECK(battle.player().lives == 2);
    CHECK(battle.player().shield == 3s);
    for (const int enemy : {1, 2})
        CHECK_FALSE(has_line_of_fire(battle.state.field.terrain, battle.enemy(enemy).position,
                                     battle.player().position));
}

TEST_CASE("a shield stops shells and blasts") {
    DrawnBattle battle({"P.....E"});
    give_explosives(battle.enemy(), 4);
    battle.player().shield = 3s;
    battle.enemy_fires(Direction::left);
    battle.wait(2s);
    CHECK(battle.all<ShellStopped>().at(0).by == Surface::shield);
    CHECK(battle.player().lives == 3);
}

TEST_CASE("a tank does not return on top of an enemy that sits on its start") {
    DrawnBattle battle({"P.E"});
    battle.enemy_fires(Direction::left);
    battle.commands[1] = drive(Direction::left);
    battle.wait(3s);
    REQUIRE(battle.enemy().tile() == Tile{0, 0});
    CHECK(battle.player().lives == 2);
    CHECK(is_clear_of_everything(battle.state, battle.player()));
}

TEST_CASE("losing the last life ends the game") {
    DrawnBattle battle({"P.....E"});
    battle.player().lives = 1;
    battle.enemy_fires(Direction::left);
    battle.wait(5s);
    CHECK(battle.state.outcome == Outcome::lost);
    CHECK(battle.all<GameOver>().size() == 1);
}

TEST_CASE("if the last enemy and the last life go together, the level is won and the game ends") {
    DrawnBattle battle({"P", "..........E"});
    battle.player().lives = 1;
    battle.enemy_fires(Direction::left);
    battle.wait(battle.rules.wind_up - one_tick);
    battle.fire_and_wait(Direction::right);
    CHECK(battle.state.outcome == Outcome::won_with_last_life);
    CHECK(battle.all<LevelCleared>().at(0).score == battle.all<GameOver>().at(0).score);
}

TEST_CASE("lives and score carry over to a new map, and a cleared level gives one life back") {
    const Rules rules;
    const Setup setup{.seed = 9};
    State cleared = test::opening_of(setup, rules);
    cleared.score = 777;
    for (const auto& [before, after] : {std::pair{1, 2}, std::pair{2, 3}, std::pair{3, 3}}) {
        cleared.tank(first_player).lives = before;
        const State next = level_after(cleared, setup, rules, map_of_level(setup, rules, cleared.level + 1));
        CHECK(next.tank(first_player).lives == after);
        CHECK(next.score == 777);
        CHECK(next.field.terrain == generate_map(9, 2).terrain);
        CHECK(next.enemy_speed == enemy_speed(rules, 2));
    }
}

TEST_CASE("every level makes the enemies faster, but never nine tiles a second") {
    CHECK(enemy_speed(rules_for(Difficulty::normal), 1) == tiles_per_second(3));
    for (const Difficulty difficulty : every<Difficulty>()) {
        const Rules rules = rules_for(difficulty);
        for (int level = 2; level <= 99; ++level) {
            CHECK(enemy_speed(rules, level) > enemy_speed(rules, level - 1));
            if (level <= 8) CHECK(enemy_speed(rules, level) * 100 >= enemy_speed(rules, level - 1) * 108);
        }
        CHECK(enemy_speed(rules, 1'000'000) < tiles_per_second(9));
        CHECK(enemy_reaction(rules, 10) < enemy_reaction(rules, 1));
    }
}

TEST_CASE("under random commands on random maps no tank overlaps anything or outruns its speed") {
    REQUIRE(rc::check([](Seed seed) {
        Random random(seed);
        Map rubble;
        for (const Tile tile : all_tiles)
            rubble.terrain[tile] = random.chance(90) ? Terrain::open : random.pick(every<Terrain>());
        Rules rules = quiet_rules();
        rules.lives = 50;
        rules.first_crate = 1s;
        const int level = random.between(1, 99);
        State state = test::opening_of({seed, Difficulty::normal, most_enemies, level,
                                        random.chance(50) ? std::optional{rubble} : std::nullopt},
                                       rules);
        TankCommands commands(state.tanks.size());
        for (int tick = 0; tick < 900; ++tick) {
            fidget(commands, random);
            const std::vector<Tank> before = state.tanks;
            step(state, rules, commands);
            for (const Tank& tank : state.tanks) {
                const Point moved_by = tank.position - before[index_of(tank.id)].position;
                RC_ASSERT(!tank.alive || is_clear_of_everything(state, tank));
                RC_ASSERT(!before[index_of(tank.id)].alive ||
                          std::abs(moved_by.x) + std::abs(moved_by.y) <= top_speed(state, rules, tank));
            }
        }
    }));
}

TEST_CASE("a tank returns a second and a half after its death, and its shield lasts three seconds") {
    DrawnBattle battle({"P.....E"});
    battle.enemy_fires(Direction::left);
    REQUIRE(battle.wait_until([&] { return !battle.player().alive; }, 2s));
    battle.wait(ticks(1400ms));
    CHECK_FALSE(battle.player().alive);
    REQUIRE(battle.wait_until([&] { return battle.player().alive; }, ticks(100ms)));
    battle.wait(3s - one_tick);
    CHECK(running(battle.player().shield));
    battle.tick();
    CHECK_FALSE(running(battle.player().shield));
}

TEST_CASE(
    "enemies gain nine percent of speed a level through level 8, and never react in under half the time") {
    const Rules rules;
    for (int level = 2; level <= 8; ++level)
        CHECK(enemy_speed(rules, level) == enemy_speed(rules, level - 1) * 109 / 100);
    CHECK(enemy_speed(rules, 9) < enemy_speed(rules, 8) * 105 / 100);
    CHECK(2 * enemy_reaction(rules, 1'000) >= enemy_reaction(rules, 1));
}

}
