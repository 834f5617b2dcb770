#include "voxel_tanks/app/command_line.hpp"

#include <nlohmann/json.hpp>

#include "command_line_call.hpp"
#include "support/app/player.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::test::app_tests {

using namespace playing;
using app::ExitStatus;

namespace {

std::vector<nlohmann::json> json_lines(const std::string& text) {
    std::vector<nlohmann::json> values;
    for (const std::string_view line : lines_of(text)) values.push_back(nlohmann::json::parse(line));
    return values;
}

}

TEST_CASE("a wrong call gives one line that names the cause, and status 2") {
    for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{"--frobnicate"}, "--frobnicate"},
             {{"--enemies", "21"}, "--enemies takes a whole number from 1 to 20, not '21'"},
             {{"--seed", "-1"}, "--seed"},
             {{"--level", "1.5"}, "--level"},
             {{"--difficulty", "brutal"}, "easy, normal, hard"},
             {{"--window", "100x100"}, "640x480"},
             {{"simulate"}, "--bot"},
             {{"map"}, "subcommand"},
             {{"verify"}, "replay is required"},
             {{"--players", "3"}, "--players takes a whole number from 1 to 2"},
             {{"--mode", "defense", "--players", "2"}, "--players needs --mode battle"},
             {{"--lang", "fr"}, "en, hi"},
             {{"--wave", "3"}, "--wave needs --mode defense"},
             {{"simulate", "--mode", "defense", "--bot", "idle", "--enemies", "3"},
              "--enemies needs --mode battle"},
             {{"map", "generate"}, "--seed"}}) {
        const Call call(arguments);
        CHECK(call.status == ExitStatus::wrong_call);
        CHECK_THAT(call.one_line_of_error(), mentions(cause));
    }
}

TEST_CASE("a bad file gives one line that names it and the cause, and status 1") {
    const ScratchFolder folder;
    const std::string bad_map = folder.write("bad.txt", "....\n.?..\n");
    folder.write("scores.json", "[]");
    for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{"watch", folder / "absent.json"}, "absent.json: No such file"},
             {{"simulate", "--bot", "idle", "--record", folder / "no/replay"}, "cannot write the replay"},
             {{"--map", bad_map}, "bad.txt: line 2, column 2"},
             {{"map", "check", folder / "absent.txt"}, "absent.txt: No such file"},
             {{"map", "check", "/dev/zero"}, "limit of 64 KB"},
             {{"simulate", "--bot", "idle", "--log-events", folder / "no/log"}, "cannot write the event log"},
             {{"scores", "--data-dir", folder.path()}, "scores.json: the file should be an object"}}) {
        const Call call(arguments);
        CHECK(call.status == ExitStatus::failed);
        CHECK_THAT(call.one_line_of_error(), mentions(cause));
    }
}

TEST_CASE("a missing asset is named before the game starts") {
    const std::string asset = GENERATE("fonts/PressStart2P-Regular.ttf", "icons/heart.svg",
                                       "models/snow/tower.txt", "palettes/ruins.json", "sound/battle.json",
                                       "effects/presets.json", "languages/en/game.json");
    const ScratchFolder folder;
    std::filesystem::copy(project_path("assets"), folder / "assets",
                          std::filesystem::copy_options::recursive);
    std::filesystem::remove(folder / "assets" / asset);
    const Call call({"--assets", folder / "assets", "--data-dir", folder.path()});
    CHECK(call.status == ExitStatus::failed);
    CHECK_THAT(call.one_line_of_error(), mentions(asset));
}

TEST_CASE("help and version work anywhere") {
    CHECK_THAT(Call({"--help"}).out.str(), mentions("--autoplay"));
    CHECK_THAT(Call({"simulate", "--help"}).out.str(), mentions("--games"));
    const Call version({"map", "--version"});
    CHECK(version.status == ExitStatus::done);
    CHECK_THAT(version.out.str(), mentions("voxel-tanks 2."));
}

TEST_CASE(
    "simulate prints one JSON line for each game on consecutive seeds, and progress only to a terminal") {
    const Arguments arguments{"simulate", "--bot", "idle", "--seed", "40", "--games", "3", "--level", "4"};
    const Call piped(arguments);
    const auto games = json_lines(piped.out.str());
    REQUIRE(games.size() == 3);
    CHECK(games[2] == nlohmann::json{{"seed", 42},
                                     {"outcome", "lost"},
                                     {"level", 4},
                                     {"score", 0},
                                     {"ticks", games[2]["ticks"]},
                                     {"lives", 0}});
    CHECK(piped.errors.str().empty());
    CHECK_THAT(Call(arguments, true).errors.str(), mentions("game 3 of 3"));
}

TEST_CASE("the event log tells the game in tiles and ticks") {
    const ScratchFolder folder;
    const std::string map =
        folder.write("duel.txt", "@@@@@@@@@@@@\n@P...#...E.@\n@....#.....@\n@@@@@@@@@@@@\n");
    const Call call(
        {"simulate", "--bot", "idle", "--enemies", "1", "--map", map, "--log-events", folder / "log"});
    std::map<std::string, nlohmann::json> first;
    for (const nlohmann::json& event : json_lines(contents_of(folder / "log")))
        first.emplace(event["event"], event);
    CHECK(first["level_started"] ==
          R"({"tick":0,"event":"level_started","level":1,"enemies":1,"enemy_speed":3})"_json);
    CHECK(first["tank_spawned"] ==
          R"({"tick":0,"event":"tank_spawned","tank":0,"kind":"player","x":14,"y":18})"_json);
    CHECK(first["shell_fired"]["facing"] == "left");
    CHECK(first["wall_hit"]["x"] == 17.5);
    CHECK(first["wall_hit"]["hits_left"] == 2);
    CHECK(first["tank_destroyed"]["tank"] == 0);
    CHECK(first["game_over"]["tick"] == json_lines(call.out.str()).at(0)["ticks"]);
}

TEST_CASE("simulate plays Tower Defense from a given wave, and logs its towers and attackers") {
    const ScratchFolder folder;
    const Call call({"simulate", "--mode", "defense", "--bot", "expert", "--wave", "11", "--waves", "2",
                     "--log-events", folder / "log"});
    const nlohmann::json result = json_lines(call.out.str()).at(0);
    CHECK((result["outcome"] == "won" && result["wave"] == 12));
    std::map<std::string, int> counts;
    for (const nlohmann::json& event : json_lines(contents_of(folder / "log"))) {
        ++counts[event.value("role", event["event"].get<std::string>())];
        if (event["event"] == "tower_merged" && event["kind"] == "cannon" && event["level"] == 2)
            CHECK((event["damage"] == 18 && event["range"] == 130));
    }
    CHECK(std::array{counts["wave_started"], counts["wave_cleared"], counts["boss"], counts["minion"]} ==
          std::array{2, 2, 2, 8});
    CHECK(std::min({counts["tower_built"], counts["tower_merged"], counts["normal"]}) > 0);
}

TEST_CASE("map generate prints a map that map check reads back") {
    const ScratchFolder folder;
    const std::string printed = Call({"map", "generate", "--seed", "8", "--level", "3"}).out.str();
    CHECK(printed == map_text(battle::generate_map(8, 3)));
    CHECK(Call({"map", "check", folder.write("map.txt", printed)}).out.str() == printed);
}

TEST_CASE("map check warns of what the player cannot reach, and still succeeds") {
    const ScratchFolder folder;
    const Call call({"map", "check", folder.write("cell.txt", "@@@@\n@E.@\n@..@\n@@@@\nP...\n....\n")});
    CHECK(call.status == ExitStatus::done);
    CHECK_THAT(call.errors.str(),
               mentions("warning: the player cannot reach the start at row 17, column 18"));
    CHECK_THAT(call.errors.str(), mentions("cannot reach some ground"));
}

TEST_CASE("scores prints a JSON array, empty at first") {
    const ScratchFolder folder;
    CHECK(nlohmann::json::parse(Call({"--data-dir", folder.path(), "scores"}).out.str()) ==
          nlohmann::json::array());
    const auto rows = nlohmann::json::parse(
        Call({"scores", "--data-dir", project_path("tests/fixtures/version-1")}).out.str());
    CHECK(rows.at(0)["name"] == "ADA");
    CHECK(rows.at(0)["mode"] == "battle");
}

}
