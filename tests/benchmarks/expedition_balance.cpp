#include <future>
#include <thread>

#include <fmt/format.h>

#include "support/equipped_level.hpp"
#include "voxel_tanks/battle/expedition/bonus.hpp"

using namespace vt;
using ai::BotKind;
using ai::PickPolicy;
using battle::Upgrade;
using replay::GameResult;

namespace {

constexpr Seed first_untuned_seed = 1'000'000;
constexpr int seed_count = 500;

template <class Play>
auto over_seeds(Play play) {
    std::vector<decltype(play(Seed{}))> results(seed_count);
    const int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    std::vector<std::future<void>> workers;
    workers.reserve(threads);
    for (int thread = 0; thread < threads; ++thread)
        workers.push_back(std::async(std::launch::async, [&, thread] {
            for (int game = thread; game < seed_count; game += threads)
                results[game] = play(first_untuned_seed + game);
        }));
    for (std::future<void>& worker : workers) worker.get();
    return results;
}

template <class Value>
Value median_of(std::vector<Value> values) {
    std::ranges::sort(values);
    return values.empty() ? Value{} : values[values.size() / 2];
}

std::vector<GameResult> print_wins(BotKind bot, PickPolicy picks, battle::Tier tier) {
    const std::vector<GameResult> games = over_seeds([&](Seed seed) {
        return replay::simulate(setup_for(tier, seed), {bot, picks});
    });
    std::vector<GameResult> wins;
    std::vector<int> levels;
    std::vector<long> seconds_to_win;
    for (const GameResult& game : games) {
        levels.push_back(game.stage);
        if (game.outcome != replay::SimulationOutcome::won) continue;
        wins.push_back(game);
        seconds_to_win.push_back(game.ticks / 1s);
    }
    fmt::print("| {} | {} | {} | {:.1f}% | {} | {} | {} |\n", name_of(bot), name_of(picks), number_of(tier),
               100.0 * static_cast<double>(wins.size()) / seed_count, median_of(levels),
               median_of(seconds_to_win),
               std::ranges::count(games, replay::SimulationOutcome::timeout, &GameResult::outcome));
    return wins;
}

struct LevelCost {
    double lives = 0;
    double seconds = 0;
};

LevelCost mean_cost_of_a_level(const battle::Build& build) {
    constexpr std::array levels{7, 9, 11};
    LevelCost mean;
    for (const int level : levels)
        for (const LevelCost cost : over_seeds([&](Seed seed) {
                 test::EquippedLevel game(setup_for(battle::first_tier, seed), level, build);
                 const battle::State& end = game.play_out();
                 return LevelCost{static_cast<double>(lives_lost_in_level(end)),
                                  std::chrono::duration<double>(end.elapsed).count()};
             })) {
            mean.lives += cost.lives / (seed_count * levels.size());
            mean.seconds += cost.seconds / (seed_count * levels.size());
        }
    return mean;
}

void print_upgrades(const std::vector<GameResult>& wins) {
    fmt::print("\n| Upgrade | Lives lost | Seconds | In winning builds |\n| --- | --- | --- | --- |\n");
    const LevelCost plain = mean_cost_of_a_level({});
    fmt::print("| none | {:.2f} | {:.1f} | |\n", plain.lives, plain.seconds);
    for (const Upgrade upgrade : every<Upgrade>()) {
        const LevelCost cost = mean_cost_of_a_level({{upgrade}});
        const auto holders = std::ranges::count_if(
            wins, [upgrade](const GameResult& win) { return std::ranges::count(win.upgrades, upgrade) > 0; });
        fmt::print("| {} | {:.2f} | {:.1f} | {}% |\n", name_of(upgrade), cost.lives, cost.seconds,
                   100 * holders / std::max<std::ptrdiff_t>(1, std::ssize(wins)));
    }
}

}

int main() try {
    fmt::print(
        "| Bot | Picks | Tier | Wins | Median level | Median seconds to win | Timeouts |\n"
        "| --- | --- | --- | --- | --- | --- | --- |\n");
    const std::vector<GameResult> wins = print_wins(BotKind::expert, PickPolicy::best, battle::first_tier);
    print_wins(BotKind::expert, PickPolicy::random, battle::first_tier);
    print_wins(BotKind::expert, PickPolicy::none, battle::first_tier);
    for (battle::Tier tier = tier_after(battle::first_tier); tier <= battle::last_tier;
         tier = tier_after(tier))
        print_wins(BotKind::expert, PickPolicy::best, tier);
    print_wins(BotKind::novice, PickPolicy::random, battle::first_tier);
    print_upgrades(wins);
} catch (const std::exception& problem) {
    std::perror(problem.what());
    return 1;
}
