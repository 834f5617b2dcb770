#include <fmt/format.h>

#include "voxel_tanks/replay/simulation.hpp"

using namespace vt;
using ai::BotKind;

namespace {

constexpr Seed first_unseen_seed = 1'000'000;
constexpr int first_century = 100;

void print_final_waves(std::string_view player, const ai::DefenseBotConfig& config, int games,
                       Difficulty difficulty = Difficulty::normal) {
    std::vector<int> waves;
    waves.reserve(games);
    for (int game = 0; game < games; ++game)
        waves.push_back(replay::simulate({first_unseen_seed + game, difficulty}, config, std::nullopt).stage);
    std::ranges::sort(waves);
    fmt::print("| {} | {} | {} | {} / {} / {} |\n", player, name_of(difficulty), games, waves.front(),
               waves[waves.size() / 2], waves.back());
    std::ignore = std::fflush(stdout);
}

void print_tension(Difficulty difficulty, int games) {
    std::vector<std::int64_t> depths;
    int survivors = 0;
    for (int game = 0; game < games; ++game) {
        replay::DefenseSession session({first_unseen_seed + game, difficulty}, ai::DefenseBotConfig{});
        const defense::State& state = session.state();
        std::array<std::int64_t, first_century + 2> deepest{};
        while (state.wave <= first_century && state.lives > 0) {
            session.step();
            for (const defense::Attacker& attacker : state.attackers)
                deepest[state.wave] = std::max<std::int64_t>(deepest[state.wave], attacker.travelled);
        }
        for (int wave = waves_per_era(session.rules()); wave < state.wave;
             wave += waves_per_era(session.rules()))
            depths.push_back(deepest[wave] * 100 / state.road.length());
        survivors += state.lives > 0 ? 1 : 0;
    }
    std::ranges::sort(depths);
    fmt::print("| {} | {} of {} | {}% |\n", name_of(difficulty), survivors, games, depths[depths.size() / 2]);
}

}

int main() try {
    constexpr int long_games = 7;
    fmt::print(
        "| Bot | Difficulty | Games | Final wave: least / median / most |\n| --- | --- | --- | --- |\n");
    print_final_waves("idle", {BotKind::idle}, 200);
    print_final_waves("novice", {BotKind::novice}, 200);
    print_final_waves("expert", {}, long_games);
    print_final_waves("expert", {}, long_games, Difficulty::hard);
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        print_final_waves(fmt::format("expert, {} only", name_of(kind)), {.only_kind = kind}, long_games);
    print_final_waves("expert, never merging", {.merges = false}, long_games);
    print_final_waves("expert, chasing", {.chases = true}, long_games);
    fmt::print(
        "\n| Expert on | Passes wave 100 | Median share of the road that a boss wave covers |\n| --- | --- | "
        "--- |\n");
    for (const Difficulty difficulty : {Difficulty::normal, Difficulty::hard}) print_tension(difficulty, 100);
} catch (const std::exception& problem) {
    std::perror(problem.what());
    return 1;
}
