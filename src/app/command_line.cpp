#include "voxel_tanks/app/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "commands.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/platform/system.hpp"

namespace vt::app {
namespace {

constexpr int most_games = 1'000'000;

template <class Number>
std::optional<Number> number_in(std::string_view text, Number least, Number most) {
    const auto number = whole_number_in<Number>(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

std::optional<Size> window_size_in(std::string_view text) {
    const auto cross = std::min(text.find_first_of("xX"), text.size());
    const auto side = [](std::string_view digits) {
        return number_in(digits, profile::shortest_window_side, profile::longest_window_side);
    };
    const auto width = side(text.substr(0, cross));
    const auto height = side(text.substr(std::min(cross + 1, text.size())));
    if (!width || !height || std::max(*width, *height) < profile::least_long_window_side) return std::nullopt;
    return Size{*width, *height};
}

template <class Target, class Parse>
CLI::Option* add(CLI::App& command, const std::string& name, const std::string& help, Target& target,
                 const std::string& expected, Parse parse) {
    const auto take = [&target, name, expected, parse](const std::string& text) {
        const auto value = parse(text);
        if (!value) throw CLI::ValidationError(fmt::format("{} takes {}, not '{}'", name, expected, text));
        target = *value;
    };
    return command.add_option_function<std::string>(name, take, help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

template <class Target, class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, const std::string& help, Target& target,
                        Number least, Number most) {
    return add(command, name, help, target, fmt::format("a whole number from {} to {}", least, most),
               [=](std::string_view text) { return number_in(text, least, most); })
        ->type_name("N");
}

template <class Enum, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& name, const std::string& help, Target& target) {
    return add(command, name, help, target, "one of " + choices<Enum>(), named<Enum>)
        ->type_name(choices<Enum>("|"));
}

template <class Target>
CLI::Option* add_path(CLI::App& command, const std::string& name, const std::string& help, Target& target,
                      const std::string& kind = "FILE") {
    return add(command, name, help, target, "a path",
               [](std::string_view text) {
                   return text.empty() ? std::nullopt : std::optional{io::path_of(text)};
               })
        ->type_name(kind);
}

CLI::Option* add_seed(CLI::App& command, Options& options) {
    return add_number(command, "--seed", "The seed that makes the maps", options.launch.seed, Seed{0},
                      std::numeric_limits<Seed>::max());
}

void add_level(CLI::App& command, Options& options) {
    add_number(command, "--level", "The level to start on, 1 to 99", options.launch.level, 1,
               battle::last_starting_level);
}

void add_mission(CLI::App& command, Options& options) {
    const auto take = [&options](const std::string& text) {
        const bool is_number = text.find_first_not_of("+-0123456789") == std::string::npos;
        const auto number = number_in(text, 1, battle::mission_count);
        if (is_number && !number)
            throw CLI::ValidationError(
                fmt::format("--mission takes a whole number from 1 to {} or a file, not '{}'",
                            battle::mission_count, text));
        options.launch.mission = battle::MissionNumber{number.value_or(0)};
        options.mission_file = is_number ? std::nullopt : std::optional{io::path_of(text)};
    };
    command
        .add_option_function<std::string>("--mission", take,
                                          "The mission to play, 1 to 24, or a mission's file")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast)
        ->type_name("N|FILE");
}

void add_expedition(CLI::App& command, Options& options) {
    constexpr int last = number_of(battle::last_tier);
    add(command, "--tier", "The expedition's tier, 1 to 5", options.launch.tier,
        fmt::format("a whole number from 1 to {}", last),
        [](std::string_view text) {
            const auto number = number_in(text, 1, last);
            return number ? std::optional{battle::Tier{*number}} : std::nullopt;
        })
        ->type_name("N");
    add(command, "--daily", "Play the expedition of a date, or of today in UTC", options.launch.day,
        fmt::format("a date from {} on, written as YYYY-MM-DD", text_of(first_day)),
        [](std::string_view text) { return text.empty() ? today_in_utc() : day_in(text); })
        ->expected(0, 1)
        ->excludes("--seed")
        ->type_name("[YYYY-MM-DD]");
}

void add_game_options(CLI::App& command, Options& options) {
    add_choice<Mode>(command, "--mode", "Go straight into a game", options.mode);
    add_seed(command, options);
    add_choice<Difficulty>(command, "--difficulty", "How many enemies there are, and how well they fight",
                           options.launch.difficulty);
    add_number(command, "--enemies", "The number of enemies, 1 to 20", options.launch.enemies, 1,
               battle::most_enemies);
    add_number(command, "--players", "The number of players, 1 or 2", options.launch.players, 1,
               battle::most_players);
    add_level(command, options);
    add_number(command, "--wave", "The wave to start on, 1 to 9999, with the gold earned by then",
               options.launch.wave, 1, defense::last_starting_wave);
    add_mission(command, options);
    add_expedition(command, options);
    add_path(command, "--map", "Play on this map file", options.map_file);
    add_path(command, "--log-events", "Write the game's events as JSON Lines", options.event_log);
}

void add_window_options(CLI::App& command, Options& options) {
    add(command, "--window", "The window's size", options.window,
        "a size from 640x480 to 8192x8192, wide or upright", window_size_in)
        ->type_name("WxH");
    command.add_flag("--fullscreen", options.full_screen, "Fill the screen");
    command.add_flag("--mute", options.mute, "Play without sound");
    add_choice<ui::Language>(command, "--lang", "The language of the texts", options.language);

    add_path(command, "--assets", "Read models, sounds and texts from this folder", options.assets, "DIR");
}

void add_join_options(CLI::App& command, Options& options) {
    add(command, "url", "The server's address", options.server, "an address like https://example.org",
        [](const std::string& text) { return online::is_address(text) ? std::optional{text} : std::nullopt; })
        ->required()
        ->type_name("URL");
    CLI::App& identity = *command.add_option_group("Who joins")->require_option(1);
    CLI::Option* name =
        identity.add_option("--name", options.player_name, "The new player's name")->type_name("NAME");
    identity.add_option("--code", options.link_code, "The code that link printed on another device")
        ->type_name("CODE");
    command.add_option("--invite", options.invite, "The server's invite word")
        ->type_name("WORD")
        ->needs(name);
}

CLI::App& with_common_options(CLI::App& command, Options& options) {
    add_path(command, "--data-dir", "Keep scores, settings, saves and replays in this folder",
             options.data_folder, "DIR");
    command.set_version_flag("--version", "voxel-tanks " VOXEL_TANKS_VERSION);
    return command;
}

using Action = std::function<void(const Options&, const Console&)>;

void describe(CLI::App& program, Options& options, Action& action) {
    const auto subcommand = [&](CLI::App& parent, const std::string& name, const std::string& help,
                                const Action& chosen) -> CLI::App& {
        return with_common_options(
            *parent.add_subcommand(name, help)->callback([&action, chosen] { action = chosen; }), options);
    };
    add_game_options(program, options);
    add_window_options(program, options);
    program.add_flag("--autoplay", options.launch.autoplay, "Let the expert bot play");
    with_common_options(program, options).require_subcommand(0, 1);

    CLI::App& simulation =
        subcommand(program, "simulate",
                   "Let a bot play without a window, and print one JSON line for each game", simulate);
    add_game_options(simulation, options);
    add_choice<ai::BotKind>(simulation, "--bot", "Who drives", options.bot)->required();
    add_choice<ai::PickPolicy>(simulation, "--picks", "How the bot chooses upgrades", options.picks);
    simulation.add_flag("--parked", options.parked, "In a siege, fire from one spot in each wave");
    add_number(simulation, "--games", "Games to play, on consecutive seeds", options.games, 1, most_games);
    add_number(simulation, "--levels", "The most levels to play in each game", options.levels, 1, 9'999);
    add_number(simulation, "--waves", "The most waves to play in each game", options.waves, 1, 99'999);
    add_path(simulation, "--record", "Write a replay; with several games, each name gains its seed",
             options.record_file);

    const auto on_a_replay = [&](CLI::App& command) -> CLI::App& {
        add_path(command, "replay", "A replay or a save", options.replay_file)->required();
        return command;
    };
    on_a_replay(subcommand(program, "verify", "Check that a replay's commands lead to its score", verify));
    add_window_options(on_a_replay(subcommand(program, "watch", "Watch a replay", watch)), options);
    on_a_replay(subcommand(program, "import", "Enter a friend's replay in the high scores, if it verifies",
                           import_replay));
    subcommand(program, "scores", "Print the high scores as JSON, and verify each", list_scores);

    add_join_options(
        subcommand(program, "join", "Join a server, as a new player or with a code from another device",
                   join_server),
        options);
    subcommand(program, "link", "Print a code that makes another device the same player", print_link_code);
    subcommand(program, "sync", "Exchange saves and ranked games with the server, and wait for its verdicts",
               sync_with_server);
    subcommand(program, "leave", "Forget the server; the games on this device stay", leave_server)
        .add_flag("--erase", options.erases_player, "Also erase the player and their games on the server");

    CLI::App& map = with_common_options(
        *program.add_subcommand("map", "Make and check maps")->require_subcommand(1), options);
    add_path(subcommand(map, "code", "Print the code that shares a map or a mission", print_map_code), "file",
             "The map file", options.map_file)
        ->required();
    CLI::App& generation =
        subcommand(map, "generate", "Print the map of a seed and level", print_generated_map);
    add_seed(generation, options)->required();
    add_level(generation, options);
    add_path(subcommand(map, "check", "Print a map as it is understood, or what is wrong with it", check_map),
             "file", "The map file", options.map_file)
        ->required();
}

void refuse_options_of_other_mode(const CLI::App& command, const Options& options) {
    const Mode mode = options.mode.value_or(Mode::battle);
    const auto only_for = [&](Mode owner, std::string_view name) {
        if (mode != owner)
            throw CLI::ValidationError(fmt::format("{} needs --mode {}", name, name_of(owner)));
    };
    const auto if_given = [&](Mode owner, std::initializer_list<const char*> names) {
        for (const char* name : names)
            if (const CLI::Option* option = command.get_option_no_throw(name);
                option != nullptr && option->count() > 0)
                only_for(owner, name);
    };
    if (has_towers(mode)) if_given(Mode::battle, {"--players"});
    if (mode == Mode::campaign || mode == Mode::expedition) if_given(Mode::battle, {"--difficulty"});
    if_given(Mode::campaign, {"--mission"});
    if_given(Mode::battle, {"--enemies", "--level", "--map"});
    if (mode != Mode::expedition) if_given(Mode::battle, {"--levels"});
    if_given(Mode::expedition, {"--tier", "--daily", "--picks"});
    if_given(Mode::defense, {"--wave"});
    if (mode != Mode::siege) if_given(Mode::defense, {"--waves"});
    if_given(Mode::siege, {"--parked"});
    if (options.bot == ai::BotKind::camper) only_for(Mode::battle, "--bot camper");
}

ExitStatus complain(const Console& console, std::string_view problem, ExitStatus status) {
    console.errors << "voxel-tanks: " << printable(problem)
                   << (status == ExitStatus::wrong_call ? " (see --help)" : "") << '\n';
    return status;
}

}

ExitStatus run_command_line(const std::vector<std::string>& arguments, const Console& console) {
    Options options{.data_folder = platform::user_data_folder(), .assets = platform::assets_folder()};
    Action action = play;
    CLI::App program("Voxel Tanks: destroy every enemy tank, or hold a road with towers.", "voxel-tanks");
    program.allow_windows_style_options(false);
    describe(program, options, action);
    try {
        program.parse(std::vector(arguments.rbegin(), arguments.rend()));
        refuse_options_of_other_mode(program, options);
        refuse_options_of_other_mode(*program.get_subcommand("simulate"), options);
        action(options, console);
    } catch (const CLI::Success& help) {
        program.exit(help, console.out, console.errors);
    } catch (const CLI::ParseError& problem) {
        return complain(console, problem.what(), ExitStatus::wrong_call);
    } catch (const std::exception& problem) {
        return complain(console, problem.what(), ExitStatus::failed);
    }
    return console.out.flush() ? ExitStatus::done
                               : complain(console, "cannot write to standard output", ExitStatus::failed);
}

}
