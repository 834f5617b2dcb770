#include "command_line_call.hpp"
#include "support/folders.hpp"

namespace vt::test::app_tests {

TEST_CASE("a simulated mission's line has its mission and stars, and its replay verifies") {
    const ScratchFolder folder;
    const std::string replay = (folder / "mission.json").string();
    const nlohmann::json line = Call({"simulate", "--mode", "campaign", "--mission", "6", "--bot", "expert",
                                      "--players", "2", "--record", replay})
                                    .json();
    CHECK(line["outcome"] == "won");
    CHECK(line["mission"] == 6);
    const nlohmann::json verdict = Call({"verify", replay}).json();
    CHECK(verdict["verified"] == true);
    CHECK(verdict["mode"] == "campaign");
    CHECK(verdict["stars"] == line["stars"]);
}

TEST_CASE("a mission is played from its file, or from a file that holds its code") {
    const ScratchFolder folder;
    const std::string file = project_path("assets/missions/01-first-gear.txt").string();
    const std::string code = folder.write("code.txt", Call({"map", "code", file}).out.str()).string();
    const auto play = [](const std::string& mission) {
        return Call({"simulate", "--mode", "campaign", "--mission", mission, "--bot", "expert"}).json();
    };
    CHECK(play(file)["mission"] == 0);
    CHECK(play(file)["ticks"] == play("1")["ticks"]);
    CHECK(play(code) == play(file));
    CHECK(Call({"map", "check", code}).out.str() == Call({"map", "check", file}).out.str());
}

TEST_CASE("a wrong mission, or an option of another mode, gets one line that says why") {
    using app::ExitStatus;
    const std::string plain_map = project_path("tests/fixtures/version-2/map.txt").string();
    const auto [options, status, cause] = GENERATE_COPY(table<Arguments, ExitStatus, std::string>(
        {{{"--mode", "campaign", "--mission", "25"}, ExitStatus::wrong_call, "from 1 to 24"},
         {{"--mode", "campaign", "--mission", "0"}, ExitStatus::wrong_call, "from 1 to 24"},
         {{"--mission", "3"}, ExitStatus::wrong_call, "--mission needs --mode campaign"},
         {{"--mode", "campaign", "--enemies", "3"}, ExitStatus::wrong_call, "--enemies needs --mode battle"},
         {{"--mode", "campaign", "--mission", "no-such-file.txt"}, ExitStatus::failed, "no-such-file.txt"},
         {{"--mode", "campaign", "--mission", plain_map},
          ExitStatus::failed,
          "this is a map, not a mission"}}));
    Arguments arguments{"simulate", "--bot", "idle"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const Call call(arguments);
    CHECK(call.status == status);
    CHECK_THAT(call.one_line_of_error(), mentions(cause));
}

}
