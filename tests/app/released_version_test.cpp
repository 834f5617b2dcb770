#include "command_line_call.hpp"
#include "support/app/player.hpp"

namespace vt::test::app_tests {

using namespace playing;

namespace {

std::filesystem::path released_output(const std::string& name) {
    return project_path("tests/fixtures/output-1.0") / name;
}

void copy_released_data_to(const ScratchFolder& data, const std::string& version) {
    std::filesystem::copy(project_path("tests/fixtures/data-folder-" + version), data.path(),
                          std::filesystem::copy_options::recursive);
}

}

TEST_CASE("the calls of version 1.0 print the same games, events and maps, and their recordings verify") {
    const std::string calls = contents_of(released_output("calls.txt"));
    REQUIRE_FALSE(calls.empty());
    for (const std::string_view line : lines_of(calls)) {
        CAPTURE(line);
        const ScratchFolder logs;
        const ScratchFolder replays;
        const std::vector<std::string_view> words = words_of(line);
        const std::string name(words.front());
        Arguments arguments(words.begin() + 1, words.end());
        if (arguments.front() == "simulate")
            arguments.insert(arguments.end(),
                             {"--log-events", logs / "events", "--record", replays / "game.json"});
        CHECK(Call(arguments).out.str() == contents_of(released_output(name + ".out")));
        CHECK((contents_of(logs / "events") == contents_of(released_output(name + ".events"))));
        for (const auto& replay : std::filesystem::directory_iterator(replays.path()))
            CHECK(Call({"verify", replay.path()}).status == app::ExitStatus::done);
    }
}

TEST_CASE("a data folder of version 1.0 opens whole") {
    const ScratchFolder data;
    copy_released_data_to(data, "1.0");
    CHECK(Call({"scores", "--data-dir", data.path()}).out.str() ==
          contents_of(released_output("scores.out")));

    Player player(options_in(data));
    player.wait_for_tasks();
    CHECK(player.game.profile().settings().hints_seen.contains(profile::Hint::build));
    player.tap(OpenMaps{});
    player.wait_for_tasks();
    CHECK_THAT(player.reads(), mentions("MAP 1"));
    player.tap(Back{});
    const std::array games{player.saved_game(0), player.saved_game(1)};
    std::set<std::string> modes;
    for (const replay::GameId game : games) {
        player.tap(OpenSaves{});
        player.wait_for_tasks();
        player.tap(ResumeSave{game});
        player.wait_for_tasks();
        modes.emplace(player.game.stack().root().name());
        CHECK_FALSE(dynamic_cast<const screens::GameScreen&>(player.game.stack().root()).summary().practice);
        player.tap(LeaveGame{});
        player.wait_for_tasks();
    }
    CHECK(modes == std::set<std::string>{"battle", "defense"});
    CHECK(player.errors.str().empty());
}

TEST_CASE("a game of version 1.0 whose added starts lay outside a walled map still verifies") {
    CHECK(Call({"verify", released_output("walled-map-replay.json")}).status == app::ExitStatus::done);
}

TEST_CASE("a data folder of version 2.0 opens whole") {
    const ScratchFolder data;
    copy_released_data_to(data, "2.0");
    CHECK(Call({"scores", "--data-dir", data.path()}).out.str() ==
          contents_of(project_path("tests/fixtures/output-2.0/scores.out")));
    for (const char* folder : {"replays", "saves"})
        for (const auto& game : std::filesystem::directory_iterator(data / folder))
            CHECK(Call({"verify", game.path()}).status == app::ExitStatus::done);

    Player player(options_in(data));
    player.wait_for_tasks();
    profile::Profile& profile = player.game.profile();
    CHECK(profile.replays().campaign_progress().total_stars() == 11);
    CHECK(profile.settings().tanks_met.contains(battle::TankKind::bulwark));
    CHECK(profile.saves().count() == 13);
    player.tap(OpenMaps{});
    player.wait_for_tasks();
    CHECK_THAT(player.reads(), mentions("MAP 1") && mentions("DOOR"));
    CHECK(player.errors.str().empty());
}

TEST_CASE("a mission's file and code of version 2.0 hold the same mission") {
    const std::filesystem::path file = project_path("tests/fixtures/data-folder-2.0/maps/DOOR.txt");
    CHECK(Call({"map", "check", file}).out.str() == contents_of(file));
    CHECK(Call({"map", "check", project_path("tests/fixtures/output-2.0/mission-code.txt")}).out.str() ==
          contents_of(file));
}

}
