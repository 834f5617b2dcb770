#include "command_line_call.hpp"
#include "support/folders.hpp"

namespace vt::test::app_tests {

TEST_CASE("a simulated siege's line has its wave, its events are logged, and its replay verifies") {
    const ScratchFolder folder;
    const std::string replay = (folder / "siege.json").string();
    const nlohmann::json line = Call({"simulate", "--mode", "siege", "--bot", "expert", "--waves", "9",
                                      "--record", replay, "--log-events", (folder / "events").string()})
                                    .json();
    CHECK(line["wave"] == 9);
    CHECK(line["outcome"] == "won");
    for (const char* event : {"shell_charged", "tower_branched", "pact_taken", "shell_fired", "tower_merged"})
        CHECK_THAT(contents_of(folder / "events"), mentions(event));
    const nlohmann::json verdict = Call({"verify", replay}).json();
    CHECK(verdict["verified"] == true);
    CHECK(verdict["mode"] == "siege");
    CHECK(verdict["victory"] == false);
    CHECK(verdict["score"] == line["score"]);
}

TEST_CASE("the idle bot loses a siege by the fourth wave") {
    const nlohmann::json line = Call({"simulate", "--mode", "siege", "--bot", "idle"}).json();
    CHECK(line["outcome"] == "lost");
    CHECK(line["wave"] <= 4);
}

TEST_CASE("an option that a siege lacks, or that needs one, gets one line that says why") {
    const auto [options, cause] = GENERATE(
        table<Arguments, std::string>({{{"--mode", "defense", "--parked"}, "--parked needs --mode siege"},
                                       {{"--mode", "siege", "--wave", "5"}, "--wave needs --mode defense"},
                                       {{"--mode", "siege", "--players", "2"}, "--players needs"}}));
    Arguments arguments{"simulate", "--bot", "expert"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const Call call(arguments);
    CHECK(call.status == app::ExitStatus::wrong_call);
    CHECK_THAT(call.one_line_of_error(), mentions(cause));
}

}
