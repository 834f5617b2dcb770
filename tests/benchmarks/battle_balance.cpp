#include <fmt/format.h>

#include "support/driving_statistics.hpp"
#include "support/map_faults.hpp"
#include "voxel_tanks/battle/editions.hpp"

using namespace vt;
using namespace vt::battle;
using ai::BotKind;

namespace {

constexpr Seed first_untuned_seed = 1'000'000;
constexpr int games_per_row = 1'000;
constexpr int sweep_size = 10'000;

void print_row(BotKind bot, Difficulty difficulty, int enemies, int level) {
    std::vector<long> seconds;
    for (int game = 0; game < games_per_row; ++game)
        if (const auto statistics =
                test::conduct_in({first_untuned_seed + game, difficulty, enemies, level}, bot);
            is_won(statistics.outcome))
            seconds.push_back(statistics.taken / 1s);
    std::ranges::sort(seconds);
    const auto decile = [&](std::size_t tenth) { return seconds[seconds.size() * tenth / 10]; };
    fmt::print("| {} | {} | {} | {} | {:.1f}% | {} |\n", name_of(bot), name_of(difficulty), enemies, level,
               100.0 * static_cast<double>(seconds.size()) / games_per_row,
               seconds.empty() ? "" : fmt::format("{} / {} / {}", decile(1), decile(5), decile(9)));
}

void print_wins() {
    using enum BotKind;
    using enum Difficulty;
    fmt::print(
        "| Bot | Difficulty | Enemies | Level | Wins | Seconds to win: 10% / median / 90% |\n| --- | --- | "
        "--- | --- | --- | --- |\n");
    for (const auto& [bot, difficulty] : {std::pair{novice, easy},
                                          {novice, normal},
                                          {novice, hard},
                                          {expert, normal},
                                          {expert, hard},
                                          {camper, normal},
                                          {idle, easy}})
        print_row(bot, difficulty, rules_for(difficulty).usual_enemies, 1);
    for (const Difficulty difficulty : {easy, hard}) print_row(novice, difficulty, 5, 1);
    for (const int level : {5, 10, 20}) print_row(novice, normal, 5, level);
}

void print_conduct() {
    test::DrivingStatistics worst;
    int timeouts = 0;
    for (int game = 0; game < sweep_size; ++game) {
        Random random(first_untuned_seed + game);
        const Setup setup{first_untuned_seed + game, random.pick(every<Difficulty>()),
                          random.between(1, most_enemies), random.pick(std::array{1, 1, 5, 20})};
        const test::DrivingStatistics statistics = test::conduct_in(setup, random.pick(every<BotKind>()));
        timeouts += statistics.outcome == Outcome::undecided ? 1 : 0;
        worst.longest_stall = std::max(worst.longest_stall, statistics.longest_stall);
        worst.most_quick_reversals = std::max(worst.most_quick_reversals, statistics.most_quick_reversals);
        worst.enemy_shots += statistics.enemy_shots;
        worst.comrades_hit += statistics.comrades_hit;
    }
    fmt::print("\n| In {} mixed games | |\n| --- | --- |\n| Timeouts | {} |\n", sweep_size, timeouts);
    fmt::print("| Longest stall | {:.1f} s |\n", std::chrono::duration<double>(worst.longest_stall).count());
    fmt::print("| Most quick reversals in a row | {} |\n", worst.most_quick_reversals);
    fmt::print("| Shots that hit an ally short of the player | {:.2f}% |\n",
               100.0 * worst.comrades_hit / worst.enemy_shots);
}

void print_map_faults() {
    int faulty = 0;
    for (int map = 0; map < sweep_size; ++map)
        faulty += test::fault_of(generate_map(first_untuned_seed + map, 1)) == "none" ? 0 : 1;
    fmt::print("\nMaps that break a rule: {} of {}\n", faulty, sweep_size);
}

}

int main() try {
    print_wins();
    print_conduct();
    print_map_faults();
} catch (const std::exception& problem) {
    std::perror(problem.what());
    return 1;
}
