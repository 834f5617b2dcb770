#include "command_line_call.hpp"
#include "support/server/device.hpp"

namespace vt::test::app_tests {
namespace {

Call on(const Device& device, Arguments arguments) {
    arguments.insert(arguments.end(), {"--data-dir", device.data.path().string()});
    return Call(arguments);
}

}

TEST_CASE("join, link, sync and leave carry a game from one data folder to another") {
    const RunningServer server({"--invite", "mango"});
    Device laptop;
    Device tablet;
    laptop.save(defended(1).save());
    const Call joined = on(laptop, {"join", server.url(), "--name", "प्रिया", "--invite", "mango"});
    CHECK(joined.json()["name"] == "प्रिया");
    CHECK_THAT(joined.errors.str(), mentions("is not encrypted"));
    CHECK(on(laptop, {"sync"}).out.str() == R"({"sent":1,"received":0,"removed":0,"refused":0,"waiting":0})"
                                            "\n");

    const std::string line = on(laptop, {"link"}).out.str();
    REQUIRE(line.size() == api::link_code_length + 1);
    CHECK(
        on(tablet, {"join", server.url(), "--code", line.substr(0, api::link_code_length)}).json()["name"] ==
        "प्रिया");
    CHECK(on(tablet, {"sync"}).json()["received"] == 1);
    CHECK(tablet.ticks_of_saves() == laptop.ticks_of_saves());
    CHECK_THAT(on(tablet, {"join", server.url(), "--name", "Ben"}).one_line_of_error(),
               mentions("leave first"));

    CHECK(on(tablet, {"leave"}).status == app::ExitStatus::done);
    CHECK_THAT(on(tablet, {"sync"}).one_line_of_error(), mentions("has joined no server"));
    CHECK(on(laptop, {"leave", "--erase"}).status == app::ExitStatus::done);
    CHECK(on(tablet, {"join", server.url(), "--name", "प्रिया", "--invite", "mango"}).status ==
          app::ExitStatus::done);
}

TEST_CASE("a refused join exits with 1 and its reason, and a wrong call with 2") {
    RunningServer server;
    server.join("Ana");
    const Device device;
    const auto refusal = [&](const Arguments& arguments, app::ExitStatus status) {
        const Call call = on(device, arguments);
        CHECK(call.status == status);
        return call.one_line_of_error();
    };
    using enum app::ExitStatus;
    CHECK_THAT(refusal({"join", server.url(), "--name", "ana"}, failed), mentions("is taken"));
    CHECK_THAT(refusal({"join", server.url(), "--code", "AAAAAAAA"}, failed),
               mentions("wrong, used or expired"));
    CHECK_THAT(refusal({"join", server.url()}, wrong_call), mentions("--name"));
    CHECK_THAT(refusal({"join", server.url(), "--name", "Ben", "--code", "A"}, wrong_call),
               mentions("--code"));
    CHECK_THAT(refusal({"join", "file:///x", "--name", "Ben"}, wrong_call), mentions("an address like"));
    server.stop();
    CHECK_THAT(refusal({"join", server.url(), "--name", "Ben"}, failed), mentions("cannot reach"));
    CHECK(device.game_files().empty());
}

}
