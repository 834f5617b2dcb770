#include "command_line_call.hpp"
#include "support/edits.hpp"
#include "support/folders.hpp"

namespace vt::test::app_tests {

using app::ExitStatus;

namespace {

std::filesystem::path friends_replay() {
    return project_path("tests/fixtures/version-2/battle-replay.json");
}

}

TEST_CASE("simulate records the same bytes every time, and they verify as a bot's game") {
    const ScratchFolder folder;
    const Arguments game = GENERATE(Arguments{"--players", "2", "--enemies", "2"},
                                    Arguments{"--mode", "defense", "--waves", "2"});
    const auto simulate = [&](Arguments arguments) {
        arguments.insert(arguments.begin(), {"simulate", "--bot", "expert"});
        arguments.insert(arguments.end(), game.begin(), game.end());
        return Call(arguments).out.str();
    };
    const auto result = nlohmann::json::parse(simulate({"--seed", "8", "--record", folder / "one.json"}));
    simulate({"--seed", "7", "--games", "2", "--record", folder / "many.json"});
    CHECK((contents_of(folder / "one.json") == contents_of(folder / "many-8.json")));
    CHECK(std::filesystem::exists(folder / "many-7.json"));

    const Call call({"verify", folder / "one.json"});
    CHECK(call.status == ExitStatus::done);
    CHECK(call.errors.str().empty());
    CHECK((call.json()["verified"] == true && call.json()["ranked"] == false &&
           call.json()["bot"] == "expert"));
    CHECK(call.json()["score"] == result["score"]);
    CHECK(call.json().value("players", 2) == 2);
}

TEST_CASE("verify prints one JSON object whatever the file, and says what is wrong") {
    const ScratchFolder folder;
    const std::string forged =
        folder.write("forged", replaced(contents_of(friends_replay()), "2264", "9999"));
    for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
             {forged, "the score is 9999, but the commands lead to 2264"},
             {folder.write("cut", "{\"format"), "cut: parse error"},
             {folder / "absent", "No such file"}}) {
        const Call call({"verify", file});
        CHECK(call.status == ExitStatus::failed);
        CHECK((call.json()["verified"] == false && call.json()["score"].is_number()));
        CHECK_THAT(call.json()["reason"], mentions(cause));
        CHECK_THAT(call.errors.str(), mentions(cause));
    }
}

TEST_CASE("verify accepts a save, and shows its progress on a terminal") {
    const Call call({"verify", project_path("tests/fixtures/version-2/defense-save.json")}, true);
    CHECK(call.json()["verified"] == true);
    CHECK_THAT(call.errors.str(), mentions("checked 96%"));
}

TEST_CASE("an imported replay is listed once, as verified, until its row is edited") {
    const ScratchFolder folder;
    const Arguments import{"import", friends_replay(), "--data-dir", folder.path()};
    const Arguments scores{"scores", "--data-dir", folder.path()};
    CHECK(Call(import).json()["outcome"] == "entered");
    CHECK(Call(import).json()["outcome"] == "known");
    REQUIRE(Call(scores).json().size() == 1);
    CHECK(Call(scores).json()[0]["verified"] == true);
    folder.write("scores.json", replaced(contents_of(folder / "scores.json"), "2264", "9999"));
    CHECK(Call(scores).json()[0]["verified"] == false);
}

TEST_CASE("import fails when the replay is forged or cannot be stored") {
    const ScratchFolder folder;
    const std::string forged =
        folder.write("forged", replaced(contents_of(friends_replay()), "2264", "9999"));
    const Call refused({"import", forged, "--data-dir", folder.path()});
    CHECK(refused.status == ExitStatus::failed);
    CHECK(refused.json()["outcome"] == "refused");
    const Call unstored({"import", friends_replay(), "--data-dir", folder / "forged/data"});
    CHECK(unstored.status == ExitStatus::failed);
    CHECK_THAT(unstored.errors.str(), mentions("scores.json cannot be saved"));
}

TEST_CASE("a player's name cannot steer the terminal") {
    const ScratchFolder folder;
    const std::string file =
        folder.write("replay", replaced(contents_of(friends_replay()), "ANA", R"(\u009b2J\u202eज़ोया)"));
    CHECK(Call({"verify", file}).json()["name"] == "2J ज़ोया");
}

TEST_CASE("scores lists every row of a file with a bad byte, and warns of the line") {
    const ScratchFolder folder;
    folder.write("scores.json", replaced(contents_of(project_path("tests/fixtures/version-1/scores.json")),
                                         "ADA", "AD\xc4"));
    const Call call({"scores", "--data-dir", folder.path()});
    CHECK(call.status == ExitStatus::done);
    CHECK((call.json()[0]["name"] == "AD\ufffd" && call.json()[1]["name"] == "ADA"));
    CHECK_THAT(call.errors.str(), mentions("scores.json: warning: line 9, column 18: byte 0xc4"));
}

}
