#include "support/edits.hpp"
#include "support/server/bad_servers.hpp"

namespace vt::test::online_tests {

TEST_CASE("an address gets https unless it says otherwise, and anything but a plain web address is refused") {
    CHECK(online::Address(" example.org/tanks/ ").url() == "https://example.org/tanks");
    CHECK(online::Address("example.org").is_encrypted());
    CHECK_FALSE(online::Address("HTTP://[::1]:8036").is_encrypted());
    for (const char* bad : {"", "http://", "file:///etc/passwd", "ftp://x", "http://a@b", "http://a b",
                            "http://a?x", "http://a\r\nB:c", "://"})
        CHECK_FALSE(online::is_address(bad));
}

TEST_CASE("a redirect is not followed, so the token reaches no other server") {
    const MockServer other(always(http_reply("[]")));
    const MockServer joined(always(http_reply("", 307, "Location: " + other.url() + "/api/v1/games\r\n")));
    Device device;
    device.pretend_to_have_joined(joined.url());
    CHECK(device.try_to_sync().failure.value().problem() == online::Problem::redirected);
    CHECK_THAT(joined.heard(), mentions("Bearer aaaa"));
    CHECK(other.heard().empty());
}

TEST_CASE("a token that could break a header is not taken, and nothing is stored") {
    const MockServer liar(
        always(http_reply(Json{{"player", 1}, {"name", "Ana"}, {"token", "a\r\nX: y"}}.dump(), 201)));
    Device device;
    CHECK_THROWS_WITH(device.join(liar.url()), mentions("token should be"));
    CHECK(device.game_files().empty());
}

TEST_CASE("a true save named ../x under a local game's number is filed by number, beside that game") {
    DefensePlayer stranger({.seed = 9}, 1);
    stranger.session().metadata().name = "../x";
    stranger.play(5s);
    const MockServer liar(offering(stranger.save(), save_of(stranger)));
    Device device;
    device.save(defended(1).save());
    device.pretend_to_have_joined(liar.url());
    const FolderContents before = device.game_files();
    CHECK(device.sync().received == 1);
    const FolderContents after = device.game_files();
    CHECK(std::ranges::includes(after, before));
    CHECK(after.size() == before.size() + 1);
    CHECK(device.saves().size() == 2);
}

TEST_CASE("a game from a newer version asks for an update, and does not stop the rest") {
    const DefensePlayer game = defended(2);
    const MockServer newer(
        offering(game.save(), replaced(save_of(game), R"("edition":1)", R"("edition":2)")));
    Device device;
    device.save(defended(1).save());
    device.pretend_to_have_joined(newer.url());
    const online::SyncReport report = device.try_to_sync();
    CHECK(report.failure.value().problem() == online::Problem::newer);
    CHECK(report.sent == 1);
}

}
