#include "support/catch.hpp"
#include "support/driving_statistics.hpp"
#include "voxel_tanks/battle/map_text.hpp"

namespace vt::test::replay_tests {

using namespace battle;
using ai::BotKind;
using replay::SimulationOutcome;

namespace {

int wins_in_forty(BotKind bot, Difficulty difficulty, int enemies, int level = 1) {
    int wins = 0;
    for (Seed seed = 0; seed < 40; ++seed)
        wins += replay::simulate({seed, difficulty, enemies, level}, bot, 1).outcome == SimulationOutcome::won
                    ? 1
                    : 0;
    return wins;
}

}

TEST_CASE("the same seed gives the same game, whether or not anyone listens to its events") {
    const Setup setup{.seed = 11, .difficulty = Difficulty::hard, .enemies = 8};
    std::size_t heard = 0;
    const auto listened_to = replay::simulate(
        setup, BotKind::expert, 2,
        {[&](Ticks, replay::AnyEvents events) { heard += std::get<const Events*>(events)->size(); }});
    CHECK(heard > 100);
    CHECK(replay::simulate(setup, BotKind::expert, 2) == listened_to);
}

TEST_CASE("a simulation stops after the number of levels asked for") {
    const auto result = replay::simulate(
        {.seed = 2, .difficulty = Difficulty::easy, .enemies = 1, .first_level = 3}, BotKind::expert, 4);
    CHECK(result.outcome == SimulationOutcome::won);
    CHECK(result.stage == 6);
}

TEST_CASE("a level that cannot end times out after ten minutes") {
    const Setup setup{.enemies = 1, .custom_map = parse_map("@@@@@@@\n@P.@E.@\n@..@..@\n@@@@@@@")};
    const auto result = replay::simulate(setup, BotKind::idle, 1);
    CHECK(result.outcome == SimulationOutcome::timeout);
    CHECK(result.ticks == 10min + 3s);
}

TEST_CASE("a later level, a custom map or a bot makes a game practice") {
    CHECK_FALSE(replay::BattleSession(Setup{}).summary().practice);
    CHECK(replay::BattleSession({.first_level = 2}).summary().practice);
    CHECK(replay::BattleSession({.custom_map = Map{}}).summary().practice);
    CHECK(replay::BattleSession({}, BotKind::idle).summary().practice);
}

TEST_CASE("each difficulty, number of enemies and number of players ranks in a table of its own") {
    const auto table_of = [](const Setup& setup) {
        return replay::BattleSession(setup).summary().leaderboard;
    };
    CHECK(table_of({.seed = 7}) == table_of({}));
    for (const Setup& other :
         {Setup{.difficulty = Difficulty::hard}, Setup{.enemies = 6}, Setup{.players = 2}})
        CHECK(table_of(other) != table_of({}));
}

TEST_CASE("the idle bot always loses") {
    for (Seed seed = 0; seed < 20; ++seed)
        CHECK(replay::simulate({seed, Difficulty::easy, 1}, BotKind::idle, 1).outcome ==
              SimulationOutcome::lost);
}

TEST_CASE("skill, difficulty and level each change who wins") {
    const int novice_on_normal = wins_in_forty(BotKind::novice, Difficulty::normal, 5);
    CHECK(wins_in_forty(BotKind::novice, Difficulty::easy, 5) > novice_on_normal);
    CHECK(wins_in_forty(BotKind::novice, Difficulty::hard, 5) < novice_on_normal);
    CHECK(wins_in_forty(BotKind::novice, Difficulty::normal, 5, 20) < novice_on_normal);
    CHECK(wins_in_forty(BotKind::expert, Difficulty::normal, 5) > novice_on_normal);
    CHECK(wins_in_forty(BotKind::camper, Difficulty::normal, 5) < novice_on_normal);
}

TEST_CASE("in crowded games no enemy stays stuck or jitters, and every game ends") {
    for (Seed seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        const DrivingStatistics statistics =
            conduct_in({seed, every<Difficulty>()[seed % 3], most_enemies}, every<BotKind>()[seed % 4]);
        CHECK(statistics.outcome != Outcome::undecided);
        CHECK(statistics.longest_stall < 5s);
        CHECK(statistics.most_quick_reversals < 5);
    }
}

}
