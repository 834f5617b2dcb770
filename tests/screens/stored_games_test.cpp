#include <atomic>
#include <thread>

#include <sys/stat.h>

#include "support/app/routes.hpp"
#include "support/large_folder.hpp"
#include "support/only_file.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/io/interceptor.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"
#include "voxel_tanks/replay/simulation.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

replay::Recording<replay::BattleMatch> game_of_a_friend() {
    replay::BattleSession run({.seed = 7, .difficulty = Difficulty::easy, .enemies = 2});
    run.metadata() = {.game = replay::GameId{77}, .name = "मित्र", .date = "2026-12-24"};
    for (const int level : {1, 2}) {
        if (level > 1) run.next_level();
        ai::Bot bot(ai::BotKind::expert, run.state(), run.rules(), 1);
        while (run.match().is_playing()) run.step({bot.command(run.state(), run.rules())});
    }
    return run.recording();
}

io::Path written(const ScratchFolder& folder, const replay::AnyRecording& recording) {
    profile::write_replay(folder / "friend.json", recording);
    return folder / "friend.json";
}

}

TEST_CASE("a battle closed at any moment continues, paused, exactly where it was") {
    const ScratchFolder data;
    std::optional<battle::State> left;
    {
        Player player(options_in(data));
        CHECK_FALSE(player.sees(Continue{}));
        player.tap(Play{Mode::battle});
        Player::key(SDL_SCANCODE_UP, true);
        Player::key(SDL_SCANCODE_SPACE, true);
        player.wait(Ticks{GENERATE(20, 333)});
        left = player.state();
        player.close_window();
    }
    Player returning(options_in(data));
    returning.press(SDL_SCANCODE_RETURN);
    returning.wait(ticks(500ms));
    CHECK(returning.screen() == "pause");
    CHECK_FALSE(returning.game.is_resting());
    CHECK((returning.state() == left));
    returning.wait_for_tasks();
    returning.tap(Resume{});
    CHECK_THAT(returning.reads(), !mentions("edited"));
}

TEST_CASE("towers are saved after each wave without being asked, and a lost game leaves no save") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap(Play{Mode::defense});
    for (const auto code :
         {SDL_SCANCODE_1, SDL_SCANCODE_F, SDL_SCANCODE_F, SDL_SCANCODE_F, SDL_SCANCODE_SPACE})
        player.press(code);
    while (player.defense().state().wave == 1) player.wait(1s);
    player.wait_for_tasks();
    CHECK(profile::read_save_header(only_file_in(data / "saves")).summary.claim.stage == 2);
    player.press(SDL_SCANCODE_R);
    player.wait_for_defeat();
    player.tap(LeaveGame{});
    player.wait_for_tasks();
    CHECK_FALSE(player.sees(Continue{}));
    CHECK(std::filesystem::is_empty(data / "saves"));
    CHECK_FALSE(verification::verify(profile::read_replay(only_file_in(data / "replays"))).fault);
}

TEST_CASE("a new game keeps the older saves, and discarding one takes two presses") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({Play{Mode::battle}, Pause{}, LeaveGame{}, Play{Mode::defense}, Pause{}, LeaveGame{}});
    CHECK_THAT(player.reads(), mentions("Tower Defense · Wave 1"));
    const replay::GameId newer = player.saved_game(0);
    const replay::GameId older = player.saved_game(1);
    player.tap_each({OpenSaves{}, DiscardSave{newer}});
    CHECK(player.sees(ResumeSave{newer}));
    player.tap(DiscardSave{newer});
    CHECK_FALSE(player.sees(ResumeSave{newer}));
    player.tap(ResumeSave{older});
    CHECK(player.game.stack().root().name() == "battle");
}

TEST_CASE("the keyboard keeps its place when the last save is discarded") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({Play{Mode::battle}, Pause{}, LeaveGame{}});
    const DiscardSave discard{player.saved_game(0)};
    choose_by_keys(player, {OpenSaves{}, discard, discard, Back{}, Play{Mode::defense}});
    CHECK(player.screen() == "defense");
}

TEST_CASE("a save with edited gold plays on, says so, and enters no score") {
    const ScratchFolder data;
    {
        Player player(options_in(data));
        player.tap(Play{Mode::defense});
        player.close_window();
    }
    const io::Path file = only_file_in(data / "saves");
    auto save = std::get<replay::Save<replay::DefenseMatch>>(formats::parse_save(contents_of(file)));
    save.snapshot.state.build_state.gold = 50'000;
    io::write_atomically(file, formats::save_text(save));
    Player player(options_in(data));
    player.tap(Continue{});
    player.wait_for_tasks();
    player.tap(Resume{});
    CHECK_THAT(player.reads(), mentions("was edited") && mentions("50.0K"));
    for (const auto code :
         {SDL_SCANCODE_1, SDL_SCANCODE_T, SDL_SCANCODE_T, SDL_SCANCODE_F, SDL_SCANCODE_F, SDL_SCANCODE_SPACE})
        player.press(code);
    player.wait(4s);
    REQUIRE(player.defense().state().score > 0);
    player.close_window();
    CHECK(profile::read_scores(data.path()).rows().empty());
}

TEST_CASE("a dropped replay plays, and enters the table once if it verifies") {
    const ScratchFolder data;
    const ScratchFolder downloads;
    auto recording = game_of_a_friend();
    const bool honest = GENERATE(true, false);
    if (!honest) recording.claim.score += 1;
    Player player(options_in(data));
    player.drop(written(downloads, recording));
    CHECK_THAT(player.reads(), mentions("मित्र"));
    player.tap(ImportReplay{});
    player.wait_for_tasks();
    CHECK_THAT(player.reads(), mentions(honest ? "entered in the high scores" : "Not verified"));
    player.drop(downloads / "friend.json");
    CHECK(player.sees(ImportReplay{}) != honest);
    player.press(SDL_SCANCODE_ESCAPE);
    CHECK(player.screen() == "title");
    CHECK(player.game.profile().scores().rows().size() == (honest ? 1U : 0U));
}

TEST_CASE("a replay pauses, speeds up, seeks both ways across levels, and ends on its score") {
    const ScratchFolder data;
    const auto recording = game_of_a_friend();
    app::Options options = options_in(data);
    options.watched = recording;
    Player player(options);
    const Rect bar = find_hotspot(player.game.stack().widgets(), Seek{})->box;
    const auto seek_to = [&](int x) {
        player.tap(Pixel{x, bar.centre().y});
        while (player.game.stack().top().motion() != screens::Motion::still) player.frame();
    };
    player.wait(2s);
    player.press(SDL_SCANCODE_SPACE);
    player.wait(2s);
    CHECK_THAT(player.reads(), mentions("|0:02|"));
    seek_to(bar.right());
    CHECK_THAT(player.reads(), mentions("|Level 2|") && mentions(abbreviated(recording.claim.score)));
    seek_to(bar.x);
    CHECK_THAT(player.reads(), mentions("|3|0|Level 1|") && mentions("|0:00|"));
    player.tap_each({NextSpeed{}, NextSpeed{}, NextSpeed{}, TogglePlayback{}});
    CHECK_THAT(player.reads(), mentions("|8×|"));
    while (player.game.stack().top().motion() != screens::Motion::still) player.frame();
    player.wait(2s);
    player.wait_for_scenery();
    CHECK_THAT(player.reads(), mentions(abbreviated(recording.claim.score)));
    CHECK(player.game.is_resting());
    player.tap(Back{});
    CHECK(player.screen() == "title");
}

TEST_CASE("a file dropped in mid-game pauses it, and a bad one is named with its fault") {
    const ScratchFolder data;
    Player player(straight_into(data, quiet_field));
    player.drop(data.write("typo.txt", "....\n..?.\n....\n"));
    CHECK(player.screen() == "pause");
    CHECK_THAT(player.reads(), mentions("Can't open typo.txt") && mentions("line 2, column 3"));
    player.drop(written(data, game_of_a_friend()));
    player.press(SDL_SCANCODE_ESCAPE);
    CHECK(player.screen() == "pause");
}

TEST_CASE("a dropped map is kept, and is the next battle's") {
    const ScratchFolder data;
    const ScratchFolder downloads;
    Player player(options_in(data));
    player.drop(downloads.write("मैदान.txt", std::string(quiet_field)));
    CHECK_THAT(player.reads(), mentions("|मैदान|"));
    player.tap(Play{Mode::battle});
    CHECK((player.state().field.terrain == battle::parse_map(quiet_field).terrain));
    CHECK(only_file_in(data / "maps").filename() == "मैदान.txt");
}

TEST_CASE("a pipe or a device dropped on the window is refused") {
    const ScratchFolder data;
    REQUIRE(mkfifo((data / "pipe").c_str(), S_IRWXU) == 0);
    Player player(options_in(data));
    player.drop(GENERATE(true, false) ? data / "pipe" : io::Path("/dev/zero"));
    CHECK_THAT(player.reads(), mentions("a pipe or a device"));
}

TEST_CASE("a replay says so when its rules are not released ones") {
    const ScratchFolder data;
    auto recording = DefensePlayer({.seed = 3}).play(1s).recording();
    const bool is_changed = GENERATE(true, false);
    if (is_changed) recording.rules.refund_percent -= 1;
    Player player(options_in(data));
    player.drop(written(data, recording));
    REQUIRE(player.screen() == "replay");
    CHECK((player.reads().find("Not the official rules") != std::string::npos) == is_changed);
}

TEST_CASE("no frame touches the disk for saves, replays, scores, maps or dropped files") {
    const ScratchFolder data;
    const ScratchFolder downloads;
    fill_data_folder(data, 3);
    const io::Path replay_file = written(downloads, game_of_a_friend());
    Player player(options_in(data));
    std::string touched;
    std::atomic in_background = 0;
    const io::Interceptor watcher(
        [&, frames = std::this_thread::get_id()](io::Operation, const io::Path& file) {
            if (std::this_thread::get_id() == frames)
                touched += file.string() + "\n";
            else
                ++in_background;
            return std::error_code{};
        });
    player.drop(replay_file);
    player.tap(ImportReplay{});
    player.wait_for_tasks();
    player.tap_each({Back{}, OpenScores{}, OpenLatest{0}, WatchReplay{}});
    CHECK(player.screen() == "replay");
    player.tap_each(
        {Back{}, Back{}, Back{}, OpenMaps{}, ChooseMap{0}, EditMap{}, ClearMap{}, Back{}, CopyMap{}});
    player.drop(downloads.write("field.txt", std::string(quiet_field)));
    player.tap_each({Back{}, OpenSaves{}, Back{}, Continue{}});
    CHECK(player.game.stack().root().name() == "battle");
    CHECK(touched.empty());
    CHECK(in_background > 0);
}

TEST_CASE("a save that opens after the player has gone elsewhere does not take over") {
    const ScratchFolder data;
    fill_data_folder(data, 1);
    Player player(options_in(data));
    for (const Pixel button : {player.centre_of(Continue{}), player.centre_of(OpenSettings{})}) {
        player.finger(SDL_FINGERDOWN, button);
        player.finger(SDL_FINGERUP, button);
    }
    player.frame();
    CHECK(player.screen() == "settings");
}

TEST_CASE("a dropped map says what was made of it, and another program's is named") {
    const ScratchFolder data;
    const ScratchFolder downloads;
    Player player(options_in(data));
    const auto told_of = [&](const std::string& text) {
        player.drop(downloads.write("level.txt", text));
        player.wait_for_tasks();
        return player.reads();
    };
    CHECK_THAT(told_of("@@    ##\n##    @@\n"), mentions("spaces in line 1"));
    CHECK_THAT(told_of(R"({"compressionlevel": -1, "layers": [)" + std::string(100'000, ' ') + "]}"),
               mentions("Tiled map"));
}

TEST_CASE("a battle on a map with too little room says how many enemies fit") {
    const ScratchFolder data;
    app::Options options = straight_into(data, "@@@@@@@@\n@P.#...@\n@..#...@\n@@@@@@@@\n");
    options.launch.enemies = 5;
    const Player player(options);
    CHECK(enemy_count(player.state()) == 1);
    CHECK_THAT(player.reads(), mentions("room for only 1 of the enemies"));
}

TEST_CASE("a mode that has a save offers to continue it, and a new game keeps it") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.launch = {};
    Player player(options);
    player.tap_each({Play{Mode::defense}, StartWave{}, Pause{}});
    const defense::State left = player.defense().state();
    player.tap_each({LeaveGame{}, Play{Mode::siege}, StartWave{}, Pause{}, LeaveGame{}, Play{Mode::defense}});
    REQUIRE(player.screen() == "continue");
    player.tap(Continue{});
    CHECK((player.defense().state() == left));
    player.tap_each(
        {LeaveGame{}, Play{Mode::defense}, Play{Mode::defense}, StartWave{}, Pause{}, LeaveGame{}});
    CHECK(player.game.profile().saves().list().size() == 3);
}

}
