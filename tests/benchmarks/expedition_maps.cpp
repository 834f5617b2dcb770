#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "support/arena_faults.hpp"
#include "support/level_plans.hpp"
#include "voxel_tanks/replay/simulation.hpp"

using namespace vt;
using ai::BotKind;
using replay::SimulationOutcome;

namespace {

constexpr int surveyed_maps = 10'000;
constexpr int fights_of_each_kind = 100;

struct Survey {
    int faults = 0;
    std::set<std::vector<Terrain>> terrains;
    std::vector<long> brick_percents;
    std::vector<long> boss_brick_percents;
    std::vector<long> classic_brick_percents;
    std::vector<long> microseconds;
};

struct Fights {
    std::map<SimulationOutcome, int> outcomes;
    std::vector<long> seconds;
};

long percentile(std::vector<long> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

std::string spread_of(const std::vector<long>& values) {
    return fmt::format("{} / {} / {}", percentile(values, 10), percentile(values, 50),
                       percentile(values, 90));
}

void add_map(Survey& survey, Seed seed) {
    const battle::LevelPlan plan = test::varied_plan(seed);
    const auto start = std::chrono::steady_clock::now();
    const battle::Map map = lay_out_level(plan, seed);
    survey.microseconds.push_back((std::chrono::steady_clock::now() - start) / 1us);
    survey.terrains.emplace(map.terrain.begin(), map.terrain.end());
    (plan.boss ? survey.boss_brick_percents : survey.brick_percents).push_back(test::brick_percent_of(map));
    survey.classic_brick_percents.push_back(test::brick_percent_of(battle::generate_map(seed, plan.level)));
    const std::string_view fault = test::arena_fault_of(map);
    if (fault == "none") return;
    ++survey.faults;
    fmt::print("Seed {}: {}\n", seed, fault);
}

bool survey_maps() {
    Survey survey;
    for (Seed seed = 0; seed < surveyed_maps; ++seed) add_map(survey, seed);
    const auto repeats = surveyed_maps - std::ssize(survey.terrains);
    fmt::print("Maps: {}\nFaults: {}\nRepeats: {}\n", surveyed_maps, survey.faults, repeats);
    fmt::print("Percent of brick (10% / median / 90%): {}\n", spread_of(survey.brick_percents));
    fmt::print("In the bosses' arenas: {}\n", spread_of(survey.boss_brick_percents));
    fmt::print("In Classic: {}\n", spread_of(survey.classic_brick_percents));
    fmt::print("Microseconds for a map: {}; 99%: {}; slowest: {}\n\n", spread_of(survey.microseconds),
               percentile(survey.microseconds, 99), percentile(survey.microseconds, 100));
    return survey.faults == 0 && repeats == 0;
}

template <class PlanOfSeed>
Fights fights_of(BotKind bot, PlanOfSeed plan_of) {
    Fights fights;
    for (Seed seed = 0; seed < fights_of_each_kind; ++seed) {
        const battle::Map map = lay_out_level(plan_of(seed), seed);
        const replay::GameResult result = replay::simulate(setup_for(map, seed), bot);
        ++fights.outcomes[result.outcome];
        fights.seconds.push_back(result.ticks / 1s);
    }
    return fights;
}

template <class PlanOfSeed>
void print_fights(std::string_view level, PlanOfSeed plan_of) {
    Fights expert = fights_of(BotKind::expert, plan_of);
    Fights idle = fights_of(BotKind::idle, plan_of);
    fmt::print("| {} | {} | {} | {} | {} | {} |\n", level, fights_of_each_kind,
               expert.outcomes[SimulationOutcome::won], expert.outcomes[SimulationOutcome::timeout],
               percentile(expert.seconds, 50), idle.outcomes[SimulationOutcome::won]);
}

void survey_fights() {
    fmt::print(
        "| Level | Fights | Expert wins | Expert timeouts | Median seconds | Idle wins |\n"
        "| --- | --- | --- | --- | --- | --- |\n");
    for (const battle::Objective objective : every<battle::Objective>())
        print_fights(name_of(objective),
                     [objective](Seed seed) { return test::skirmish_plan(objective, seed); });
    for (const battle::TankKind boss : test::boss_kinds)
        print_fights(name_of(boss), [boss](Seed seed) { return test::boss_plan(boss, seed); });
}

}

int main() try {
    const bool are_sound = survey_maps();
    survey_fights();
    return are_sound ? 0 : 1;
} catch (const std::exception& problem) {
    std::perror(problem.what());
    return 1;
}
