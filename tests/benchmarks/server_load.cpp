#include <iostream>

#include "support/server/running_server.hpp"
#include "support/server/sample_games.hpp"
#include "voxel_tanks/formats/score_rows.hpp"
#include "voxel_tanks/server/store/leaderboards.hpp"

using namespace vt;
using namespace vt::test;

namespace {

constexpr int tables = 10;
constexpr int waypoints_per_game = 10;
constexpr int senders = 8;
constexpr int battles_per_sender = 75;

constexpr std::string_view many_addresses = R"(
    local requests, sent = {}, 0
    function init()
        for address = 1, 250 do requests[address] = wrk.format(nil, nil, {["X-Forwarded-For"] = "192.0.2." .. address}) end
    end
    function request()
        sent = sent + 1
        return requests[sent % #requests + 1]
    end)";

void fill(const std::filesystem::path& database, int players) {
    server::Connection store(database);
    store.run_script(
        "PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000; PRAGMA "
        "foreign_keys = OFF");
    store.run(R"(
        WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted LIMIT ?)
        INSERT INTO players SELECT n, 'Player' || n, 'player' || n, hex(randomblob(32)), 0 FROM counted)",
              players);
    for (int table = 1; table <= tables; ++table) {
        const replay::ScoreRow row{.leaderboard = {Mode::battle, Difficulty::normal, table},
                                   .date = "2026-01-01"};
        store.run("INSERT INTO leaderboards VALUES (?, ?, 0)", table, api::query_of(row.leaderboard));
        store.run(R"(
            WITH played AS MATERIALIZED (SELECT number, abs(random() % 1000000) AS score FROM players)
            INSERT INTO uploads (id, player, kind, arrived, ticks, bytes, status, ranked, waypoints, leaderboard, score, score_row)
            SELECT lower(hex(randomblob(16))), number, 'replay', 0, 1, 1, 'verified', 1, ?, ?, score, json_set(?, '$.score', score) FROM played)",
                  waypoints_per_game, table, formats::json_of(row).dump());
    }
    store.run_script(
        "INSERT INTO files SELECT number, x'20' FROM uploads; INSERT INTO best_scores SELECT number, player, "
        "leaderboard, score FROM uploads");
    store.run(
        "INSERT INTO waypoints SELECT random(), uploads.number FROM uploads, (SELECT 1 FROM players LIMIT ?)",
        waypoints_per_game);
}

void load_first_page(const RunningServer& server) {
    const std::string command = fmt::format(
        "wrk --threads 1 --connections 16 --duration 15s --latency --script '{}' "
        "'{}/api/v1/scores?mode=battle&difficulty=normal&enemies=1'",
        server.folder.write("load.lua", std::string(many_addresses)).string(), server.url());
    // NOLINTNEXTLINE(bugprone-command-processor,concurrency-mt-unsafe)
    if (std::system(command.c_str()) != 0) throw std::runtime_error("wrk failed");
}

std::string one_level_battle(Seed seed) {
    return replay_of(BattlePlayer({.seed = seed}, seed).play_until([](const battle::State& state) {
        return state.outcome != battle::Outcome::undecided || state.now > 5min;
    }));
}

void send_battles(const RunningServer& server) {
    std::vector<std::string> battles;
    while (battles.size() < std::size_t{senders} * battles_per_sender)
        battles.push_back(one_level_battle(battles.size() + 1));
    std::atomic<int> verified = 0;
    const auto send_share = [&](int sender) {
        const std::string token = server.join(fmt::format("Sender{}", sender));
        for (const std::string& battle :
             std::span(battles).subspan(sender * battles_per_sender, battles_per_sender)) {
            const std::string route = "GET /api/v1/games/" + server.send(token, battle);
            std::string status;
            while ((status = server.ask(route, token).text("status")) == "waiting")
                std::this_thread::sleep_for(std::chrono::milliseconds{25});
            verified += status == "verified" ? 1 : 0;
        }
    };
    const auto start = std::chrono::steady_clock::now();
    {
        std::array<std::jthread, senders> threads;
        for (int sender = 0; std::jthread & thread : threads) thread = std::jthread(send_share, sender++);
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::cout << fmt::format("{} of {} battles verified, {:.1f} a second\n", verified.load(), battles.size(),
                             verified / taken.count());
}

std::string peak_memory_of(const RunningServer& server) {
    const std::string status = contents_of(fmt::format("/proc/{}/status", server.id()));
    const std::string from_peak = status.substr(status.find("VmHWM"));
    return from_peak.substr(0, from_peak.find('\n'));
}

void measure(int players) {
    RunningServer server({"--behind-proxy"});
    server.stop();
    fill(server.database(), players);
    server.start();
    std::cout << fmt::format("\n{} players and {} games\n", players, players * tables) << std::flush;
    load_first_page(server);
    send_battles(server);
    std::cout << peak_memory_of(server) << '\n';
}

}

int main() {
    try {
        for (const int players : {10'000, 100'000}) measure(players);
    } catch (const std::exception& problem) {
        std::cerr << problem.what() << '\n';
        return 1;
    }
}
