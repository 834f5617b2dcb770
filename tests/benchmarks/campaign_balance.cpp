#include <fmt/format.h>

#include "voxel_tanks/replay/simulation.hpp"

using namespace vt;
using ai::BotKind;

namespace {

constexpr Seed first_untuned_seed = 1'000'000;

struct Record {
    int win_percent = 0;
    int three_star_percent = 0;
    long median_seconds = 0;
};

Record record_of(BotKind bot, battle::MissionNumber mission, int games) {
    std::vector<long> seconds;
    int perfect = 0;
    for (int game = 0; game < games; ++game) {
        const replay::GameResult result =
            replay::simulate(setup_for(mission, first_untuned_seed + game), bot);
        if (result.outcome == replay::SimulationOutcome::won) seconds.push_back(result.ticks / 1s);
        perfect += result.stars == 3 ? 1 : 0;
    }
    std::ranges::sort(seconds);
    return {100 * static_cast<int>(seconds.size()) / games, 100 * perfect / games,
            seconds.empty() ? 0 : seconds[seconds.size() / 2]};
}

}

int main() try {
    constexpr int games = 200;
    constexpr int idle_games = 20;
    fmt::print(
        "| Mission | Expert wins | With three stars | Median seconds | Novice wins | Idle wins |\n| --- | "
        "--- | --- | --- | --- | --- |\n");
    for (const battle::MissionNumber mission : battle::all_missions) {
        const Record expert = record_of(BotKind::expert, mission, games);
        fmt::print("| {} | {}% | {}% | {} | {}% | {}% |\n", number_of(mission), expert.win_percent,
                   expert.three_star_percent, expert.median_seconds,
                   record_of(BotKind::novice, mission, games).win_percent,
                   record_of(BotKind::idle, mission, idle_games).win_percent);
    }
} catch (const std::exception& problem) {
    std::perror(problem.what());
    return 1;
}
