#include "voxel_tanks/server/limits.hpp"

#include "support/catch.hpp"
#include "support/server/running_server.hpp"
#include "support/server/sample_games.hpp"
#include "voxel_tanks/server/check_schedule.hpp"
#include "voxel_tanks/server/rate_limiter.hpp"
#include "voxel_tanks/server/store/schema.hpp"
#include "voxel_tanks/server/store/verdicts.hpp"

namespace vt::test::server_tests {
namespace {

namespace limits = server::limits;

Socket upload_begun(const RunningServer& server, const std::string& token, std::string_view framing) {
    Socket client = Socket::connected_to(server.port());
    client.write(
        fmt::format("POST /api/v1/games HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {}\r\n{}\r\n\r\n",
                    token, framing));
    return client;
}

std::size_t bytes_taken_of_endless(const Socket& client, const std::string& piece) {
    constexpr std::size_t far_beyond_the_limit = 16 * api::largest_upload;
    std::size_t taken = 0;
    while (taken < far_beyond_the_limit && client.write(piece)) taken += piece.size();
    return taken;
}

}

TEST_CASE("an oversized body is refused from its header alone") {
    const RunningServer server;
    const Socket client =
        upload_begun(server, server.join("Ana"), fmt::format("Content-Length: {}", api::largest_upload + 1));
    CHECK(Reply(client.read_all()).error() == "413 the body is larger than the limit of 8192 KB");
    CHECK(server.ask("POST /api/v1/players", "", std::string(limits::message_bytes + 1, ' ')).status == 413);
    CHECK(Reply(upload_begun(server, "wrong", "Content-Length: 500000").read_all()).status == 401);
}

TEST_CASE("an endless body, header, header list or address is cut off") {
    const RunningServer server;
    for (const auto& [token, status] : {std::pair{server.join("Ana"), 413}, {"wrong", 401}}) {
        const Socket chunked = upload_begun(server, token, "Transfer-Encoding: chunked");
        CHECK(bytes_taken_of_endless(chunked, "10000\r\n" + std::string(65'536, ' ') + "\r\n") <
              4 * api::largest_upload);
        CHECK(Reply(chunked.read_all()).status == status);
    }
    for (const auto& [beginning, piece] : {std::pair{"GET /", std::string(4'096, 'a')},
                                           {"GET / HTTP/1.1\r\nA: ", std::string(4'096, 'a')},
                                           {"GET / HTTP/1.1\r\n", "A: " + std::string(100, 'b') + "\r\n"}}) {
        const Socket client = Socket::connected_to(server.port());
        client.write(beginning);
        CHECK(bytes_taken_of_endless(client, piece) < 2 * api::largest_upload);
    }
    CHECK(server.ask("GET /health").status == 200);
}

TEST_CASE("a body that is nested, endless in ticks or no game is refused at once") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    const auto refusal = [&](const std::string& body) {
        return server.ask("POST /api/v1/games", token, body).error();
    };
    CHECK(refusal(std::string(1'000'000, '[')) == "400 it nests deeper than the limit of 16");
    CHECK_THAT(refusal(""), mentions("400 "));
    CHECK_THAT(refusal("\xff\xfe\x01"), mentions("400 "));
    CHECK_THAT(refusal(R"({"rules": {"format": "voxel-tanks-save"}})"), mentions("400 format should be"));
    CHECK_THAT(refusal(R"({"format": "voxel-tanks-replay", "ticks": 500000000})"),
               mentions("413 the game is longer than the limit"));
    CHECK_THAT(server.ask("POST /api/v1/players", "", std::string(4'000, '[')).error(),
               mentions("400 it nests deeper"));
}

TEST_CASE("slow requests are cut off, and more of them than there are connections keep no one out") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    std::vector<Socket> slow;
    while (slow.size() < limits::connections + 100) {
        slow.push_back(slow.size() % 2 == 0 ? upload_begun(server, token, "Content-Length: 100000")
                                            : Socket::connected_to(server.port()));
        if (slow.size() % 16 == 0) REQUIRE(server.ask("GET /health").status == 200);
    }
    CHECK(server.check(token, replay_of(fought(1)))["status"] == "verified");
    const auto all_are_cut_off = [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{200});
        return std::ranges::count_if(slow, [](const Socket& client) { return client.write("G"); }) == 0;
    };
    CHECK(eventually(all_are_cut_off));
}

TEST_CASE("a caller has a burst of requests, then a steady rate, and others have their own") {
    server::RateLimiter limiter({3, std::chrono::seconds{10}});
    const auto start = server::RateLimiter::Clock::now();
    const auto granted = [&](std::string_view caller, std::chrono::seconds later) {
        int count = 0;
        while (limiter.take(caller, start + later)) ++count;
        return count;
    };
    CHECK(granted("ana", 0s) == 3);
    CHECK(granted("ana", 9s) == 0);
    CHECK(granted("ana", 25s) == 2);
    CHECK(granted("ana", 999s) == 3);
    CHECK(std::max(granted("ben", 999s), granted("cleo", 999s)) == 3);
}

TEST_CASE("checks take turns by player, and long games never hold every worker") {
    server::CheckSchedule schedule;
    std::int64_t uploads = 0;
    const auto add = [&](int player, bool is_long) {
        schedule.add({server::UploadNumber{++uploads}, api::PlayerId{player}, is_long});
    };
    const auto next_player = [&] {
        return static_cast<int>(schedule.start_next().value_or(server::Check{}).player);
    };
    for (const int player : {1, 1, 1, 2, 2, 3}) add(player, true);
    for (int game = 0; game < 5; ++game) add(4, false);
    CHECK(std::vector{next_player(), next_player(), next_player(), next_player(), next_player()} ==
          std::vector{1, 2, 4, 4, 0});
    schedule.finish({server::UploadNumber{1}, api::PlayerId{1}, true});
    CHECK(next_player() == 3);
}

TEST_CASE(
    "a player's waiting games and saves have limits, and a game that is already stored is still answered") {
    const ScratchFolder folder;
    server::Connection store(folder / "server.sqlite");
    migrate(store, server::schema_migrations());
    store.run("PRAGMA synchronous = OFF");
    const api::PlayerId player = add_player(store, "Ana", {}).player;
    const auto add_save = [&](int number) {
        return add_upload(store, player, std::to_string(number), {formats::GameKind::save}, {});
    };
    store.in_transaction([&] {
        for (int number = 0; number < limits::waiting_games; ++number) add_save(number);
    });
    CHECK_THROWS_WITH(add_save(-1), mentions("waiting to be checked"));
    approve(store, add_save(0).number, {});
    CHECK_THROWS_WITH(add_save(-1), mentions("may keep 500 saves"));
}

}
