#include "commands.hpp"

#include <csignal>
#include <iostream>

#include <malloc.h>

#include "http/addresses.hpp"
#include "http/http_server.hpp"
#include "log.hpp"
#include "routes/routes.hpp"
#include "secrets.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::server {
namespace {

template <class Work>
auto naming_the_file(const io::Path& file, Work work) {
    try {
        return work();
    } catch (const std::exception& problem) {
        throw BadInput(fmt::format("{}: {}", io::display_name(file), problem.what()));
    }
}

Database open_or_create(const io::Path& file) {
    return naming_the_file(file, [&] { return Database(file); });
}

Database open_existing(const io::Path& file) {
    if (io::is_absent(file))
        throw BadInput(fmt::format("{}: there is no such database", io::display_name(file)));
    return open_or_create(file);
}

PlayerId required_player(Connection& store, const std::string& name) {
    if (const auto player = player_named(store, name)) return *player;
    throw BadInput(fmt::format("there is no player named '{}'", name));
}

sigset_t block_stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM}) sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return signals;
}

// By default glibc gives threads heaps of their own, and keeps large freed blocks.
void keep_the_heap_small() {
    mallopt(M_ARENA_MAX, 2);                              // NOLINT(concurrency-mt-unsafe)
    mallopt(M_MMAP_THRESHOLD, limits::small_body_bytes);  // NOLINT(concurrency-mt-unsafe)
}

}

void serve(const Options& options) {
    const sigset_t stop_signals = block_stop_signals();
    keep_the_heap_small();
    start_secrets();
    const Listener listener = listen_on(options.host, options.port);
    Database database = open_or_create(options.database);
    database.write(forget_refusals_that_may_pass);
    CheckQueue checks(database, options.worker_limits);
    Site site{database, checks, options.invite};
    const HttpServer server(listener.socket, options.is_behind_proxy,
                            [&site](const Request& request) { return admit(site, request); });
    log_line("the database is " + io::display_name(std::filesystem::absolute(options.database)));
    std::cout << "listening on " << listener.url << '\n' << std::flush;
    int received = 0;
    sigwait(&stop_signals, &received);
}

void remove_player(const Options& options) {
    open_existing(options.database).write([&](Connection& store) {
        erase_player(store, required_player(store, options.operand));
    });
}

void print_link_code(const Options& options) {
    start_secrets();
    std::cout << open_existing(options.database).write([&](Connection& store) {
        return issue_link_code(store, required_player(store, options.operand), current_time());
    }) << '\n';
}

void remove_game(const Options& options) {
    open_existing(options.database).write([&](Connection& store) {
        const auto upload = find_upload(store, api::UploadId{options.operand});
        if (!upload) throw BadInput(fmt::format("there is no game with the id '{}'", options.operand));
        refuse(store, upload->number, {"the server's owner removed it"});
    });
}

void back_up(const Options& options) {
    Database database = open_existing(options.database);
    naming_the_file(options.operand, [&] { database.back_up_to(options.operand); });
}

void check_standard_input(const Options& options) {
    work_as_worker(options.worker_limits);
}

}
