#include "commands.hpp"

#include <algorithm>
#include <ostream>
#include <random>

#include <fmt/format.h>

#include "progress_line.hpp"
#include "voxel_tanks/app/application.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/battle/reachability.hpp"
#include "voxel_tanks/profile/maps/map_file.hpp"
#include "voxel_tanks/profile/reports.hpp"

namespace vt::app {
namespace {

constexpr Seed first_simulated_seed = 1;

Seed fresh_entropy() {
    std::random_device device;
    const Seed high = device();
    return hash_combine(high, device());
}

void warn_about(const io::Path& file, const std::vector<std::string>& warnings, const Console& console) {
    for (const std::string& warning : warnings)
        console.errors << fmt::format("voxel-tanks: {}: warning: {}\n", io::display_name(file), warning);
}

battle::Map map_in(const io::Path& file, int players, int enemies, const Console& console) {
    battle::ParsedMap parsed = profile::read_map_with_notes(file, players, enemies);
    warn_about(file, notes_on(parsed), console);
    return std::move(parsed.map);
}

using Simulator = std::function<replay::GameResult(Seed, const replay::Observers&)>;

Simulator battle_simulator(const Options& options, const Console& console) {
    const Difficulty difficulty = options.launch.difficulty.value_or(Difficulty::normal);
    battle::Setup setup{
        .difficulty = difficulty,
        .enemies = options.launch.enemies.value_or(battle::rules_for(difficulty).usual_enemies),
        .first_level = options.launch.level,
        .players = options.launch.players};
    if (options.map_file)
        setup.custom_map = without_mission(map_in(*options.map_file, setup.players, setup.enemies, console));
    return [setup, &options](Seed seed, const replay::Observers& observers) mutable {
        setup.seed = seed;
        return replay::simulate(setup, options.bot, options.levels.value_or(1), observers);
    };
}

Simulator defense_simulator(const Options& options, const Console&) {
    return [&options](Seed seed, const replay::Observers& observers) {
        const defense::Setup setup{seed, options.launch.difficulty.value_or(Difficulty::normal),
                                   options.launch.wave};
        return replay::simulate(setup, {.skill = options.bot}, options.waves, observers);
    };
}

Simulator siege_simulator(const Options& options, const Console&) {
    return [&options](Seed seed, const replay::Observers& observers) {
        const siege::Setup setup{seed, options.launch.difficulty.value_or(Difficulty::normal)};
        return replay::simulate(setup, {options.bot, options.parked},
                                options.waves.value_or(siege::last_wave), observers);
    };
}

Simulator mission_simulator(const Options& options, const Console&) {
    battle::MissionSetup setup =
        options.mission_file
            ? battle::setup_for(profile::read_mission(*options.mission_file), 0, options.launch.players)
            : battle::setup_for(options.launch.mission.value_or(battle::first_mission), 0,
                                options.launch.players);
    return [setup, &options](Seed seed, const replay::Observers& observers) mutable {
        setup.seed = seed;
        return replay::simulate(setup, options.bot, observers);
    };
}

Simulator expedition_simulator(const Options& options, const Console&) {
    return [&options](Seed seed, const replay::Observers& observers) {
        const game::GameOptions& launch = options.launch;
        const battle::Tier tier = launch.tier.value_or(battle::first_tier);
        const battle::ExpeditionSetup setup =
            launch.day
                ? setup_for(tier, day_after(*launch.day, static_cast<int>(seed - first_simulated_seed)),
                            launch.players)
                : setup_for(tier, seed, launch.players);
        return replay::simulate(setup, {options.bot, options.picks},
                                options.levels.value_or(battle::expedition_levels), observers);
    };
}

io::Path record_file_for(const Options& options, Seed seed) {
    io::Path file = options.record_file.value_or("");
    if (options.games == 1) return file;
    return file.replace_filename(
        file.stem().concat(fmt::format("-{}", seed)).concat(file.extension().native()));
}

std::vector<std::string> warnings_about(const battle::Map& map) {
    const battle::Reachability reach = reachability_of(map);
    const auto place = [](Tile tile) { return fmt::format("row {}, column {}", tile.y + 1, tile.x + 1); };
    std::vector<std::string> warnings;
    warnings.reserve(reach.stranded_starts.size() + 1);
    for (const Tile start : reach.stranded_starts)
        warnings.push_back(fmt::format("the player cannot reach the start at {}", place(start)));
    if (reach.has_cut_off_ground())
        warnings.push_back(fmt::format(
            "the player cannot reach some ground, first at {}",
            place(*std::ranges::find_if(all_tiles, [&](Tile tile) { return reach.cut_off_ground[tile]; }))));
    return warnings;
}

}

void play(Options options, const Console& console) {
    if (options.map_file)
        options.launch.map = map_in(*options.map_file, 1, options.launch.enemies.value_or(1), console);
    if (options.mission_file) options.launch.map = profile::read_mission(*options.mission_file);
    Application(options, fresh_entropy(), console.errors).run();
}

void simulate(const Options& options, const Console& console) {
    const Simulator simulator =
        one_for_each<Mode>(battle_simulator, defense_simulator, mission_simulator, expedition_simulator,
                           siege_simulator)[index_of(options.mode.value_or(Mode::battle))](options, console);
    Seed seed = options.launch.seed.value_or(first_simulated_seed);
    std::optional<profile::EventLog> log(options.event_log);
    replay::Observers observers;
    if (log) observers.events = [&](Ticks now, replay::AnyEvents events) { log->write(now, events); };
    if (options.record_file)
        observers.recording = [&](const replay::AnyRecording& recording) {
            profile::write_replay(record_file_for(options, summary_of(recording).seed), recording);
        };
    ProgressLine progress(console);
    for (int played = 0, won = 0; played < options.games && console.out; ++played) {
        if (options.games > 1)
            progress.show(fmt::format("game {} of {}, {} won", played + 1, options.games, won));
        const replay::GameResult result = simulator(seed++, observers);
        won += result.outcome == replay::SimulationOutcome::won ? 1 : 0;
        progress.show("");
        console.out << profile::result_line(result) << '\n' << std::flush;
    }
}

void print_generated_map(const Options& options, const Console& console) {
    console.out << map_text(
        battle::generate_map(options.launch.seed.value_or(first_simulated_seed), options.launch.level));
}

void print_map_code(const Options& options, const Console& console) {
    console.out << map_code(map_in(options.map_file.value_or(""), 1, 1, console)) << '\n';
}

void check_map(const Options& options, const Console& console) {
    const io::Path file = options.map_file.value_or("");
    const battle::Map map = map_in(file, 1, 1, console);
    if (map.mission) profile::read_mission(file);
    console.out << map_text(map);
    if (!map.mission) warn_about(file, warnings_about(map), console);
}

}
