#include <set>
#include <span>

#include "defense_game.hpp"
#include "support/openings.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::test::defense_tests {
namespace {

Health total_health(const Rules& rules, int wave) {
    Health total = 0;
    for (const SpawnGroup& group : spawn_groups_of(rules, wave)) total += group.health * group.count;
    return total;
}

int stretches_of_mud(const std::vector<RoadCell>& road) {
    int stretches = 0;
    for (std::size_t index = 1; index < road.size(); ++index)
        stretches += road[index].muddy && !road[index - 1].muddy ? 1 : 0;
    return stretches;
}

long road_cells_in_range(const Road& road, Cell pad) {
    return std::ranges::count_if(road.cells, [&](const RoadCell& paved) {
        return within(centre_of(paved.cell), centre_of(pad), range_units(130));
    });
}

}

TEST_CASE_METHOD(DefenseGame, "a normal wave is 70% the current tier and 30% the previous one, mixed") {
    for (const Spawn& spawn : build_wave(rules, 1)) CHECK(spawn.tier == 1);
    for (const auto& [wave, tier] : {std::pair{2, 2}, {5, 5}, {7, 6}, {13, 11}, {701, 585}}) {
        const std::vector<Spawn> spawns = build_wave(rules, wave);
        const long current = std::ranges::count(spawns, tier, &Spawn::tier);
        CHECK(current == std::lround(0.7 * static_cast<double>(spawns.size())));
        CHECK(std::ranges::count(spawns, tier - 1, &Spawn::tier) == std::ssize(spawns) - current);
        CHECK(std::ranges::search_n(spawns, 4, tier, {}, &Spawn::tier).empty());
    }
}

TEST_CASE_METHOD(
    DefenseGame,
    "every sixth wave brings wave / 6 bosses, the strongest of their era, each with four guards") {
    for (const int wave : {6, 12, 60, 702}) {
        const std::vector<Spawn> spawns = build_wave(rules, wave);
        CHECK(std::ranges::count(spawns, AttackerKind::boss, &Spawn::attacker_kind) == wave / 6);
        CHECK(std::ranges::count(spawns, AttackerKind::minion, &Spawn::attacker_kind) == 4 * (wave / 6));
        for (int earlier = wave - 5; earlier < wave; ++earlier)
            CHECK(spawns.front().health >
                  std::ranges::max(build_wave(rules, earlier), {}, &Spawn::health).health);
    }
}

TEST_CASE_METHOD(DefenseGame, "guards keep their places on all sides of their boss, through mud too") {
    state.wave = 6;
    state.road.cells[2].muddy = true;
    tick({StartWave{}});
    wait(8s);
    std::set<std::pair<bool, bool>> sides;
    for (const Attacker& guard : std::span(state.attackers).subspan(1)) {
        const Point offset = guard.position - state.attackers.front().position;
        CHECK(offset.x == guard.spawn.ahead);
        sides.emplace(offset.x > 0, offset.y > 0);
    }
    CHECK(sides.size() == 4);
}

TEST_CASE_METHOD(DefenseGame, "attackers keep 60% of their speed in mud") {
    state.road.cells[3].muddy = true;
    for (const int place : {180, 60}) add_attacker(AttackerKind::plain, place);
    tick();
    CHECK(state.attackers[0].speed == state.attackers[1].speed * 60 / 100);
}

TEST_CASE_METHOD(DefenseGame,
                 "a wave waits for the player, and gold comes from each kill and from clearing it") {
    tower(first_pad) = {TowerKind::gatling, 9};
    wait(1min);
    CHECK(state.attackers.empty());
    tick({StartWave{}});
    while (state.kills == 0) tick();
    CHECK(state.build_state.gold > 10'000);
    finish_wave();
    CHECK(state.kill_score == 2 * 28);
    CHECK(state.build_state.gold == 10'000 + 40);
    CHECK(state.score == 2 * 40);
    CHECK(state.wave == 2);
}

TEST_CASE_METHOD(
    DefenseGame,
    "an attacker that arrives takes one of twenty lives, a boss five, and the game ends at none") {
    state.wave = 6;
    tick({StartWave{}});
    finish_wave();
    CHECK(state.lives == 20 - 5 - 4);
    tick({StartWave{}});
    finish_wave();
    CHECK((state.phase == Phase::lost && state.lives == 0 && count<GameOver>() == 1));
}

TEST_CASE_METHOD(
    DefenseGame,
    "through wave 9,999 pressure rises evenly, and every wave has entered within thirty seconds") {
    for (int wave = 13; wave <= last_starting_wave; ++wave) {
        CAPTURE(wave);
        REQUIRE(total_health(rules, wave) > total_health(rules, wave - waves_per_era(rules)));
        REQUIRE(total_health(rules, wave) < 3 * total_health(rules, wave - 1));
    }
    for (const int wave : {1, 100, 9'996, 9'999}) CHECK(build_wave(rules, wave).back().enters_at <= 30s);
    CHECK(total_health(rules_for(Difficulty::easy), 601) * 100 / total_health(rules, 601) == 74);
    CHECK((total_health(rules_for(Difficulty::hard), 601) + 1'000) * 100 / total_health(rules, 601) == 150);
}

TEST_CASE_METHOD(DefenseGame, "wave 9,999 ends against a full board with every number right") {
    state = test::opening_of({.seed = 1, .first_wave = last_starting_wave}, rules);
    CHECK(state.build_state.gold == 150 + 30LL * 9'998 + 5LL * 9'998 * 9'999);
    for (Pad& pad : state.build_state.pads)
        pad = {pad.id, pad.cell, false, Tower{every<TowerKind>()[index_of(pad.id) % 4], rules.highest_level}};
    state.lives = 1'000'000;
    tick({StartWave{}});
    finish_wave();
    CHECK(state.wave == 10'000);
    CHECK(state.kills + (1'000'000 - state.lives) == std::ssize(state.spawns));
    CHECK((state.score > 0 && state.score <= 2 * wave_gold(rules, 9'999)));
}

TEST_CASE("large numbers read short") {
    for (const auto& [number, text] : {std::pair{9'999LL, "9999"},
                                       {12'345LL, "12.3K"},
                                       {999'999LL, "999K"},
                                       {4'560'000LL, "4.5M"},
                                       {7'000'000'000LL, "7.0B"}})
        CHECK(abbreviated(number) == text);
}

TEST_CASE("a road winds for 42 to 50 cells past 28 pads, 12 open, some far better than others") {
    for (Seed seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const State state = test::opening_of({.seed = seed}, Rules{});
        const std::vector<RoadCell>& road = state.road.cells;
        CHECK((road.size() >= 42 && road.size() <= 50));
        CHECK(stretches_of_mud(road) == 2);
        std::set<std::pair<int, int>> used;
        std::set<long> reaches;
        for (std::size_t index = 0; index < road.size(); ++index) {
            used.emplace(road[index].cell.x, road[index].cell.y);
            if (index > 0)
                REQUIRE((moved(road[index - 1].cell, road[index - 1].departure) == road[index].cell));
        }
        for (const Pad& pad : state.build_state.pads) {
            used.emplace(pad.cell.x, pad.cell.y);
            reaches.insert(road_cells_in_range(state.road, pad.cell));
        }
        CHECK(used.size() == road.size() + 28);
        CHECK(std::ranges::count(state.build_state.pads, false, &Pad::buried) == 12);
        CHECK(*reaches.rbegin() >= 2 * *reaches.begin());
    }
}

TEST_CASE_METHOD(DefenseGame,
                 "each kind of attacker has its stated share of the wave's health, and its stated numbers") {
    struct Row {
        int wave;
        AttackerKind attacker_kind;
        double health;
        double size;
    };
    for (const auto [wave, attacker_kind, health, size] :
         {Row{601, AttackerKind::plain, 1, 1}, Row{602, AttackerKind::fast, 0.6, 1},
          Row{603, AttackerKind::armoured, 1.1, 0.7}, Row{604, AttackerKind::swarm, 0.4, 2},
          Row{605, AttackerKind::heavy, 1.7, 0.6}}) {
        const double w = wave;
        const double each = (150 + 25 * w + 8 * w * w) * (1 + w / 2'500) / (10 + w / 2);
        const auto [current, earlier] = spawn_groups_of(rules, wave);
        CHECK(current.attacker_kind == attacker_kind);
        CHECK(std::abs(static_cast<double>(current.health) - health * each) <= 1);
        CHECK(std::abs(current.count + earlier.count - size * (10 + w / 2)) <= 0.5);
    }
}

TEST_CASE_METHOD(DefenseGame, "the first boss has half its wave's health") {
    CHECK(spawn_groups_of(rules, 6).front().health == (150 + 25 * 6 + 8 * 36) / 2);
}

TEST_CASE_METHOD(DefenseGame, "up to fifteen bosses come one by one, and more in ranks two seconds apart") {
    const auto entry_times = [this](int bosses) {
        std::set<Ticks> times;
        for (const Spawn& spawn : build_wave(rules, 6 * bosses)) times.insert(spawn.enters_at);
        return times;
    };
    CHECK(entry_times(14).size() == 14);
    CHECK(entry_times(100).size() == 15);
    for (const Ticks time : entry_times(100)) CHECK(time % 2s == 0s);
}

TEST_CASE_METHOD(DefenseGame, "the score is the gold earned, times one, two or three for difficulty") {
    const auto [difficulty, factor] =
        GENERATE(std::pair{Difficulty::easy, 1}, std::pair{Difficulty::hard, 3});
    rules = rules_for(difficulty);
    tower(first_pad) = {TowerKind::gatling, 9};
    tick({StartWave{}});
    finish_wave();
    CHECK(state.score == factor * 40);
}

}
