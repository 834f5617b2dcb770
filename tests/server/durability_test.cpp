#include <sys/resource.h>

#include "support/catch.hpp"
#include "support/server/running_server.hpp"
#include "support/server/sample_games.hpp"
#include "voxel_tanks/server/store/leaderboards.hpp"
#include "voxel_tanks/server/store/schema.hpp"
#include "voxel_tanks/server/store/verdicts.hpp"

namespace vt::test::server_tests {
namespace {

std::vector<pid_t> workers_of(const RunningServer& server) {
    std::vector<pid_t> workers;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const std::string status = std::isdigit(entry.path().filename().string().front()) != 0
                                       ? contents_of(entry.path() / "status")
                                       : "";
        if (status.find(fmt::format("PPid:\t{}\n", server.id())) != std::string::npos &&
            contents_of(entry.path() / "cmdline").find("check-megabytes") != std::string::npos)
            workers.push_back(std::stoi(entry.path().filename().string()));
    }
    return workers;
}

std::string slow_game() {
    std::string game = contents_of(project_path("tests/fixtures/siege/victory.json"));
    return game.insert(1, 4 * 1024 * 1024, ' ');
}

pid_t frozen_worker(const RunningServer& server) {
    std::vector<pid_t> workers;
    while (workers.empty()) workers = workers_of(server);
    kill(workers.front(), SIGSTOP);
    return workers.front();
}

void limit_file_size(const RunningServer& server, rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    REQUIRE(prlimit(server.id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
}

}

TEST_CASE("a server killed at any moment has lost nothing that it answered for") {
    RunningServer server;
    const std::string token = server.join("Ana");
    const DefensePlayer player = defended(1);
    std::vector<std::string> answered;
    Random random(36);
    std::uint64_t game = 0;
    for (int kills = 0; kills < 6; ++kills) {
        const std::size_t before = answered.size();
        std::jthread killer;
        try {
            while (true) {
                answered.push_back(server.send(
                    token,
                    formats::save_text(renumbered(replay::AnySave(player.save()), replay::GameId{++game}))));
                if (answered.size() > before + 1) continue;
                killer =
                    std::jthread([id = server.id(), delay = std::chrono::milliseconds{random.below(150)}] {
                        std::this_thread::sleep_for(delay);
                        kill(id, SIGKILL);
                    });
            }
        } catch (const std::exception&) {
            REQUIRE(answered.size() > before);
        }
        killer.join();
        server.stop(SIGKILL);
        server.start();
    }
    for (const std::string& id : answered) CHECK(server.verdict_on(id)["status"] == "verified");
    CHECK(server::Connection(server.database())
              .number("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
}

TEST_CASE("a full disk refuses cleanly, and the server goes on when there is room again") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    server.check(token, replay_of(defended(1)));
    const std::string game = replay_of(defended(2, 2));
    limit_file_size(server, GENERATE(1'000, 100'000));
    CHECK_THAT(server.ask("POST /api/v1/games", token, game).error(),
               mentions("507 the server") && mentions("disk"));
    CHECK(server.table("mode=defense").size() == 1);
    limit_file_size(server, RLIM_INFINITY);
    CHECK(server.check(token, game)["status"] == "verified");
    CHECK(server.ask("GET /api/v1/games", token).json().size() == 2);
}

TEST_CASE("a worker that hangs holds up no other game, and costs only its own when it dies") {
    const RunningServer server;
    const std::string ana = server.join("Ana");
    const std::string slow = server.send(ana, slow_game());
    const pid_t worker = frozen_worker(server);
    CHECK(server.check(server.join("Ben"), replay_of(fought(1)))["status"] == "verified");
    CHECK(server.ask("GET /api/v1/games/" + slow).text("status") == "waiting");
    kill(worker, SIGKILL);
    CHECK(server.verdict_on(slow)["reason"] == "the worker that checked it died");
    CHECK(server.check(ana, replay_of(fought(2)))["status"] == "verified");
}

TEST_CASE("a worker that runs over its time is ended") {
    const RunningServer server({"--check-seconds", "2"});
    const std::string slow = server.send(server.join("Ana"), slow_game());
    frozen_worker(server);
    CHECK(server.verdict_on(slow)["reason"] == "its check took longer than the limit of 2 s");
    CHECK(workers_of(server).empty());
}

TEST_CASE("a worker that runs over its memory costs only that game") {
    const RunningServer server({"--check-megabytes", "4", "--check-seconds", "3"});
    const Json receipt = server.check(server.join("Ana"), slow_game());
    CHECK(receipt["status"] == "refused");
    CHECK(receipt["may_pass_later"] == true);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    // Under the sanitizers, new does not throw at a limit on the address space.
    CHECK(receipt["reason"] == "its check needed more than the limit of 4 MB");
#endif
    CHECK(server.ask("GET /health").status == 200);
}

TEST_CASE("a check that a stop interrupts is done after the next start") {
    RunningServer server;
    const std::string slow = server.send(server.join("Ana"), slow_game());
    frozen_worker(server);
    CHECK(server.stop() == 0);
    server.start();
    CHECK(server.verdict_on(slow)["status"] == "verified");
}

TEST_CASE("a game belongs to the first sender even when a later copy is checked sooner") {
    const ScratchFolder folder;
    server::Database database(folder / "server.sqlite");
    const DefensePlayer player = defended(1, 2);
    const auto send_as = [&](const char* name) {
        return database.write([&](server::Connection& store) {
            return add_upload(store, add_player(store, name, {}).player, replay_of(player), {}, {});
        });
    };
    const server::Upload first = send_as("Ana");
    const server::Upload second = send_as("Thief");
    const replay::Summary game = summary_of(player.recording());
    for (const server::Upload& upload : {second, first})
        record_verdict(database, upload,
                       server::Approval{{}, row_of(game), verification::waypoints_of(player.recording())});
    const auto rows =
        database.read([&](server::Connection& store) { return rows_of(store, game.leaderboard, {}, {}); });
    REQUIRE(rows.size() == 1);
    CHECK(rows.front().score.name == "Ana");
}

TEST_CASE("a backup made while the server runs restores it, and never overwrites a file") {
    RunningServer server;
    const std::string token = server.join("Ana");
    server.check(token, replay_of(defended(1)));
    const std::string backup = (server.folder / "backup.sqlite").string();
    CHECK(server.run({"backup", backup}) == "0 ");
    CHECK_THAT(server.run({"backup", backup}),
               mentions("1 voxel-tanks-server") && mentions("exists already"));
    server.check(server.join("Ben"), replay_of(defended(2)));
    server.stop();
    std::filesystem::rename(backup, server.database());
    server.start();
    CHECK(server.table("mode=defense").size() == 1);
    CHECK(server.ask("GET /api/v1/games", token).json().size() == 1);
}

TEST_CASE("a database of version 1 opens whole") {
    RunningServer server;
    server.stop();
    std::filesystem::copy_file(project_path("tests/fixtures/server-1/server.sqlite"), server.database(),
                               std::filesystem::copy_options::overwrite_existing);
    server.start();
    const std::string token =
        Json::parse(contents_of(project_path("tests/fixtures/server-1/account.json")))["token"];
    CHECK(server.table("mode=defense")[0]["name"] == "Ana");
    const Json games = server.ask("GET /api/v1/games", token).json();
    CHECK(games.size() == 4);
    for (const Json& game : games)
        CHECK(server.ask("GET /api/v1/games/" + game["id"].get<std::string>() + "/file", token).status ==
              200);
}

TEST_CASE("a database migrates step by step, all or nothing, and a newer or foreign one is left untouched") {
    RunningServer server;
    server.join("Ana");
    server.stop();
    const auto migrate_with = [&](std::initializer_list<std::string_view> later_steps) {
        std::vector steps(server::schema_migrations().begin(), server::schema_migrations().end());
        steps.insert(steps.end(), later_steps);
        server::Connection connection(server.database());
        migrate(connection, steps);
    };
    const auto number_from = [&](const char* sql) {
        return server::Connection(server.database()).number(sql);
    };
    constexpr std::string_view add_colour = "ALTER TABLE players ADD colour INTEGER DEFAULT 7";
    CHECK_THROWS(migrate_with({add_colour, "NOT SQL"}));
    CHECK(number_from("PRAGMA user_version") == std::ssize(server::schema_migrations()));
    migrate_with({add_colour});
    migrate_with({add_colour, "UPDATE players SET colour = colour + 1"});
    CHECK(number_from("SELECT colour FROM players WHERE name = 'Ana'") == 8);

    const std::string newer = contents_of(server.database());
    CHECK_THAT(server.run({"--listen", "127.0.0.1:0"}),
               mentions("1 voxel-tanks-server") && mentions("update the server"));
    CHECK(contents_of(server.database()) == newer);
    server::Connection(server.database()).run("PRAGMA application_id = 1");
    CHECK_THAT(server.run({"--listen", "127.0.0.1:0"}), mentions("another program's database"));
    CHECK_THAT(server.run({"--listen", "nowhere"}),
               mentions("2 voxel-tanks-server: --listen takes HOST:PORT"));
}

}
