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

using Simulator = std::function<replay::GameResult(Seed, const replay::EventSink&)>;

Simulator battle_simulator(const Options& options) {
    const Difficulty difficulty = options.launch.difficulty.value_or(Difficulty::normal);
    battle::Setup setup{
        .difficulty = difficulty,
        .enemies = options.launch.enemies.value_or(battle::rules_for(difficulty).usual_enemies),
        .first_level = options.launch.level};
    if (options.map_file) setup.custom_map = storage::read_map(*options.map_file, setup.enemies);
    return [setup, &options](Seed seed, const replay::EventSink& sink) mutable {
        setup.seed = seed;
        return replay::simulate(setup, options.bot, options.levels, {sink});
    };
}

Simulator defense_simulator(const Options& options) {
    return [&options](Seed seed, const replay::EventSink& sink) {
        const defense::Setup setup{seed, options.launch.difficulty.value_or(Difficulty::normal),
                                   options.launch.wave};
        return replay::simulate(setup, {.skill = options.bot}, options.waves, {sink});
    };
}

}

void play(Options options, const Console& console) {
    if (options.map_file)
        options.launch.map = storage::read_map(*options.map_file, options.launch.enemies.value_or(1));
    Application(options, fresh_entropy(), console.errors).run();
}

void simulate(const Options& options, const Console& console) {
    const Simulator simulator = std::array{
        battle_simulator, defense_simulator}[index_of(options.mode.value_or(Mode::battle))](options);
    Seed seed = options.launch.seed.value_or(first_simulated_seed);
    std::optional<storage::EventLog> log(options.event_log);
    const replay::EventSink sink =
        log ? [&](Ticks now, replay::AnyEvents events) { log->write(now, events); } : replay::EventSink{};
    const bool shows_progress = console.errors_go_to_terminal && options.games > 1;
    for (int played = 0, won = 0; played < options.games && console.out; ++played) {
        if (shows_progress)
            console.errors << fmt::format("game {} of {}, {} won", played + 1, options.games, won)
                           << std::flush;
        const replay::GameResult result = simulator(seed++, sink);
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
