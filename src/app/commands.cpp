#include "commands.hpp"

#include <ostream>
#include <random>

#include <fmt/core.h>

#include "voxel_tanks/app/application.hpp"
#include "voxel_tanks/storage/map_file.hpp"

namespace vt::app {
namespace {

constexpr Seed first_simulated_seed = 1;
constexpr std::string_view erase_line = "\r\x1b[K";

Seed fresh_entropy() {
    std::random_device device;
    const Seed high = device();
    return derived(high, device());
}

}

void play(Options options, const Console& console) {
    if (options.map_file)
        options.launch.map = storage::read_map(*options.map_file, options.launch.enemies.value_or(1));
    Application(options, fresh_entropy(), console.errors).run();
}

void simulate(Options options, const Console& console) {
    const screens::Launch& launch = options.launch;
    const Difficulty difficulty = launch.difficulty.value_or(Difficulty::normal);
    battle::Setup setup{.seed = launch.seed.value_or(first_simulated_seed),
                        .difficulty = difficulty,
                        .enemies = launch.enemies.value_or(battle::rules_for(difficulty).usual_enemies),
                        .first_level = launch.level};
    if (options.map_file) setup.custom_map = storage::read_map(*options.map_file, setup.enemies);
    std::optional<storage::EventLog> log(options.event_log);
    const replay::EventSink sink =
        log ? [&](Ticks now, const battle::Events& events) { log->write(now, events); } : replay::EventSink{};
    const bool shows_progress = console.errors_go_to_terminal && options.games > 1;
    for (int played = 0, won = 0; played < options.games && console.out; ++played, ++setup.seed) {
        if (shows_progress)
            console.errors << fmt::format("game {} of {}, {} won", played + 1, options.games, won)
                           << std::flush;
        const replay::GameResult result = replay::simulate(setup, options.bot, options.levels, sink);
        won += result.outcome == replay::Verdict::won ? 1 : 0;
        if (shows_progress) console.errors << erase_line << std::flush;
        console.out << storage::result_line(result) << '\n' << std::flush;
    }
}

void list_scores(const Options& options, const Console& console) {
    console.out << scores_report(options.data_folder ? storage::read_scores(*options.data_folder)
                                                     : storage::HighScores{});
}

void print_generated_map(const Options& options, const Console& console) {
    console.out << map_text(
        battle::generate_map(options.launch.seed.value_or(first_simulated_seed), options.launch.level));
}

void check_map(const Options& options, const Console& console) {
    console.out << map_text(storage::read_map(options.map_file.value_or(""), 1));
}

}
