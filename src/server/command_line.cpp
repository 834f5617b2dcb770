#include "voxel_tanks/server/command_line.hpp"

#include <csignal>

#include <CLI/CLI.hpp>
#include <sys/stat.h>

#include "commands.hpp"
#include "log.hpp"
#include "voxel_tanks/api/messages.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/utf8.hpp"

namespace vt::server {
namespace {

constexpr int failed = 1;
constexpr int wrong_call = 2;

using Command = void (*)(const Options&);

void take_listen_address(Options& options, const std::string& address) {
    const std::size_t colon = address.rfind(':');
    const auto port = whole_number_in<std::uint16_t>(address.substr(colon + 1));
    if (colon == std::string::npos || colon == 0 || !port)
        throw CLI::ValidationError(fmt::format("--listen takes HOST:PORT, not '{}'", address));
    options.host = address.substr(0, colon);
    std::erase_if(options.host, [](char letter) { return letter == '[' || letter == ']'; });
    options.port = *port;
}

std::string objection_to_invite(const std::string& word) {
    if (decoded_utf8(word).size() > api::longest_invite)
        return fmt::format("the word is longer than the {} characters that players can enter",
                           api::longest_invite);
    return folded(word).empty() ? "the word is empty" : "";
}

void describe(CLI::App& program, Options& options, Command& command) {
    program.set_version_flag("--version", "voxel-tanks-server " VOXEL_TANKS_VERSION);
    program
        .add_option_function<std::string>(
            "--listen", std::bind_front(take_listen_address, std::ref(options)),
            fmt::format("Where to listen; {}:{} by default", options.host, options.port))
        ->type_name("HOST:PORT");
    program
        .add_option_function<std::string>(
            "--database", [&options](const std::string& file) { options.database = file; },
            fmt::format("The SQLite file; {} by default", options.database.string()))
        ->type_name("FILE");
    program.add_option("--invite", options.invite, "Let only those who know this word join")
        ->type_name("WORD")
        ->envname("VOXEL_TANKS_INVITE")
        ->check(objection_to_invite);
    program.add_flag("--behind-proxy", options.is_behind_proxy,
                     "Believe the last address in X-Forwarded-For");
    program
        .add_option("--check-seconds", options.worker_limits.seconds,
                    "The time that one game's check may take")
        ->check(CLI::Range(1, 86'400))
        ->capture_default_str();
    program
        .add_option("--check-megabytes", options.worker_limits.megabytes,
                    "The memory that one game's check may take")
        ->check(CLI::Range(1, 65'536))
        ->capture_default_str();
    program.fallthrough()->require_subcommand(0, 1);

    const auto subcommand = [&](const char* name, const char* help, Command chosen) {
        return program.add_subcommand(name, help)->callback([&command, chosen] { command = chosen; });
    };
    subcommand("remove-player", "Erase a player, with all of their games", remove_player)
        ->add_option("name", options.operand, "The player's name")
        ->required();
    subcommand("link", "Print a code that lets a device join as a player", print_link_code)
        ->add_option("name", options.operand, "The player's name")
        ->required();
    subcommand("remove-game", "Take a game off the server", remove_game)
        ->add_option("id", options.operand, "The id in the address of its replay")
        ->required();
    subcommand("backup", "Copy the database, also while the server runs", back_up)
        ->add_option("file", options.operand, "A file that does not exist yet")
        ->required();
    subcommand(worker_command, "", check_standard_input)->group("");
}

void prepare_process() {
    umask(S_IRWXG | S_IRWXO);
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(signal, SIG_IGN);
    std::ignore = std::signal(SIGCHLD, SIG_DFL);
}

}

int run_command_line(const std::vector<std::string>& arguments) {
    Options options;
    Command command = serve;
    CLI::App program("Keeps the games and the verified high scores of Voxel Tanks' players.",
                     "voxel-tanks-server");
    describe(program, options, command);
    prepare_process();
    try {
        program.parse(std::vector(arguments.rbegin(), arguments.rend()));
        command(options);
    } catch (const CLI::Success& help) {
        return program.exit(help);
    } catch (const CLI::ParseError& problem) {
        log_line(fmt::format("{} (see --help)", problem.what()));
        return wrong_call;
    } catch (const std::exception& problem) {
        log_line(problem.what());
        return failed;
    }
    return 0;
}

}
