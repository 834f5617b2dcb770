#include "support/catch.hpp"
#include "support/server/running_server.hpp"
#include "support/server/sample_games.hpp"
#include "voxel_tanks/server/limits.hpp"
#include "voxel_tanks/server/store/sqlite.hpp"

namespace vt::test::server_tests {
namespace {

Reply join_as(const RunningServer& server, const Json& body, const std::string& headers = "") {
    return server.ask("POST /api/v1/players", "", body.dump(), headers);
}

Reply redeem(const RunningServer& server, const std::string& code, const std::string& headers = "") {
    return server.ask("POST /api/v1/devices", "", Json{{"code", code}}.dump(), headers);
}

std::string code_for(const RunningServer& server, const std::string& token) {
    return server.ask("POST /api/v1/links", token).text("code");
}

}

TEST_CASE("a player joins once under a name, however it is spelt, and only the token's hash is stored") {
    RunningServer server;
    CHECK(server.ask("GET /health").status == 200);
    const Reply joined = join_as(server, {{"name", " Zoë "}});
    CHECK(joined.status == 201);
    CHECK(joined.json()["player"] == 1);
    CHECK(joined.text("name") == "Zoë");
    for (const char* twin : {"Zoë", "ZOË", "Zoe\u0308", "Z\u200boë", "Z oë"})
        CHECK_THAT(join_as(server, {{"name", twin}}).error(), mentions("409 the name"));
    for (const char* bad :
         {"", "  ", "\u200b", "\u2800", "thirteen12345", "a\r\nb", "\x1b[31m", "a\u202eb\u202c"})
        CHECK_THAT(join_as(server, {{"name", bad}}).error(), mentions("400 a name has 1 to 12 characters"));
    CHECK_THAT(join_as(server, {{"name", 7}}).error(), mentions("400 name should be"));
    CHECK(server.stop() == 0);
    CHECK_THAT(contents_of(server.database()), mentions("Zoë") && !mentions(joined.text("token")));
}

TEST_CASE("a missing or wrong token is refused with its reason") {
    const RunningServer server;
    server.join("Ana");
    for (const char* route :
         {"POST /api/v1/games", "GET /api/v1/games", "POST /api/v1/links", "DELETE /api/v1/players/me"}) {
        CHECK_THAT(server.ask(route).error(), mentions("401 this route needs the header Authorization"));
        CHECK_THAT(server.ask(route, std::string(64, '0')).error(),
                   mentions("401 this server does not know the token"));
    }
    CHECK(server.ask("GET /api/v1/nothing").status == 404);
    CHECK(server.ask("PUT /api/v1/players").status == 405);
}

TEST_CASE("an invite word is needed where the owner sets one, and guesses at it are limited") {
    const RunningServer server({"--invite", "Mango"});
    CHECK_THAT(join_as(server, {{"name", "Ana"}}).error(), mentions("403 this server needs an invite word"));
    CHECK(join_as(server, {{"name", "Ana"}, {"invite", "MANGO"}}).status == 201);
    for (int guess = 0; guess < server::limits::guesses.burst; ++guess)
        CHECK_THAT(join_as(server, {{"name", "Ben"}, {"invite", "guava"}}).error(),
                   mentions("403 the invite word is wrong"));
    CHECK(join_as(server, {{"name", "Ben"}, {"invite", "mango"}}).status == 429);
    CHECK_THAT(server.run({"--listen", "127.0.0.1:0", "--invite", std::string(21, 'a')}),
               mentions("longer than the 20 characters"));
}

TEST_CASE("a code makes a second device the same player, once and for ten minutes") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    const auto let_pass = [&](int seconds) {
        server::Connection(server.database()).run("UPDATE link_codes SET expires = expires - ?", seconds);
    };
    const std::string code = code_for(server, token);
    let_pass(540);
    const Reply linked = redeem(server, code);
    CHECK(linked.text("name") == "Ana");
    CHECK(linked.text("token") != token);
    CHECK_THAT(redeem(server, code).error(), mentions("403 the code is wrong, used or expired"));
    const std::string late = code_for(server, token);
    let_pass(600);
    CHECK_THAT(redeem(server, late).error(), mentions("403 the code is wrong, used or expired"));

    CHECK(server.ask("DELETE /api/v1/devices/me", token).status == 200);
    CHECK(server.ask("GET /api/v1/games", token).status == 401);
    CHECK(server.ask("GET /api/v1/games", linked.text("token")).status == 200);
    CHECK(redeem(server, server.run({"link", "ana"}).substr(2, api::link_code_length)).text("name") == "Ana");
}

TEST_CASE("guesses count against a forwarded address only behind a proxy, and only against its last one") {
    const bool is_behind_proxy = GENERATE(false, true);
    const RunningServer server(is_behind_proxy ? RunningServer::Words{"--behind-proxy"}
                                               : RunningServer::Words{});
    const auto from = [](const std::string& addresses) { return "X-Forwarded-For: " + addresses + "\r\n"; };
    const std::string code = code_for(server, server.join("Ana"));
    for (int guess = 0; guess < server::limits::guesses.burst; ++guess)
        CHECK(redeem(server, "AAAAAAAA", from(fmt::format("192.0.2.{0}, 2001:db8::{0}", guess))).status ==
              403);
    CHECK_THAT(redeem(server, code, from("2001:db8::ffff")).error(), mentions("429 too many wrong guesses"));
    CHECK(redeem(server, code, from("198.51.100.1")).status == (is_behind_proxy ? 201 : 429));
}

TEST_CASE("erasing a player frees the name and takes their rows and files") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    const std::string id = server.check(token, replay_of(defended(1)))["id"];
    REQUIRE(server.table("mode=defense").size() == 1);
    if (GENERATE(false, true))
        CHECK(server.run({"remove-player", "ana"}) == "0 ");
    else
        CHECK(server.ask("DELETE /api/v1/players/me", token).status == 200);
    CHECK(server.table("mode=defense").empty());
    CHECK(server.ask("GET /api/v1/games/" + id + "/file").status == 404);
    CHECK(server.ask("GET /api/v1/games", token).status == 401);
    CHECK(join_as(server, {{"name", "Ana"}}).json()["player"] == 2);
}

TEST_CASE("a name stays text in the page, the tables and the log") {
    const RunningServer server;
    for (Seed seed = 0; const std::string name : {"<b>\"x'&</b>", "');DROP--", "{0}%s%n", "प्रिया"}) {
        server.check(server.join(name), replay_of(defended(++seed)));
        const Json table = server.table("mode=defense");
        CHECK(std::ranges::count_if(table, [&](const Json& row) { return row["name"] == name; }) == 1);
        CHECK_THAT(server.log(), mentions(Json(name).dump() + " joined\n"));
    }
    for (const char* page : {"GET /", "GET /?mode=defense"}) {
        const Reply reply = server.ask(page);
        CHECK_THAT(reply.body, mentions("&#60;b&#62;&#34;x&#39;&#38;&#60;/b&#62;") && mentions("प्रिया") &&
                                   !mentions("<script"));
        CHECK_THAT(reply.head, mentions("default-src 'none'"));
    }
    for (const char* file : {"GET /style.css", "GET /icon.png", "GET /font.ttf"})
        CHECK(server.ask(file).body.size() > 1'000);
}

}
