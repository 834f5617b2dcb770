#include "store_helpers.hpp"

namespace vt::test::profile_tests {

using namespace profile;

namespace {

constexpr int died_mid_write = 77;
constexpr uid_t nobody = 65'534;

void leave_standing(const io::Path& folder, const DefensePlayer& player) {
    Profile profile(folder);
    opened_save(profile, replay::GameId{1});
    Autosaver(profile).save_and_rank(player.save());
}

int wave_of_whole_save_in(const io::Path& folder) {
    Profile profile(folder);
    const replay::AnySave save = opened_save(profile, replay::GameId{1}).value();
    CHECK(has_replay(profile, replay::GameId{1}));
    CHECK(profile.saves().list().size() == 1);
    CHECK(profile.scores().rows().size() == 1);
    CHECK(profile.notices().empty());
    return summary_of(save).claim.stage;
}

}

TEST_CASE("a program that dies at any byte of a write leaves every file whole") {
    const ScratchFolder folder;
    const DefensePlayer later = game_at_wave(3);
    leave_standing(folder.path(), game_at_wave(2));
    for (rlim_t bytes = 0; bytes < formats::save_text(later.save()).size(); bytes += 997) {
        CHECK(died_mid_write == exit_status_of_a_copy([&] {
                  const FileSizeLimit limit(bytes, [](int) { _exit(died_mid_write); });
                  leave_standing(folder.path(), later);
                  return 0;
              }));
        CHECK(wave_of_whole_save_in(folder.path()) == 2);
    }
    leave_standing(folder.path(), later);
    CHECK(wave_of_whole_save_in(folder.path()) == 3);
    CHECK(files_in(folder / "saves").size() == 1);
}

TEST_CASE("a full disk leaves the old files whole, and the game is stored once there is room") {
    const ScratchFolder folder;
    const DefensePlayer later = game_at_wave(3);
    leave_standing(folder.path(), game_at_wave(2));
    {
        Profile profile(folder.path());
        opened_save(profile, replay::GameId{1});
        {
            const FileSizeLimit full(100, SIG_IGN);
            Autosaver(profile).save_and_rank(later.save());
            profile.change_settings([](Settings& settings) { settings.name = "BO"; });
            profile.save_settings();
            profile.finish_tasks();
        }
        CHECK(std::ranges::count(profile.notices(), FileProblem::unwritable, &Notice::problem) == 4);
        CHECK(summary_of(opened_save(profile, replay::GameId{1}).value()).claim.stage == 3);
        CHECK(wave_of_whole_save_in(folder.path()) == 2);
    }
    CHECK(wave_of_whole_save_in(folder.path()) == 3);
    CHECK(check_row(row_of(summary_of(later.recording())), folder.path()) == Badge::verified);
    CHECK(read_scores(folder.path()).rows().at(0).stage == 3);
    CHECK(Profile(folder.path()).settings().name == "BO");
}

TEST_CASE("a read-only folder is read, reported and left as it was") {
    using std::filesystem::perms;
    const ScratchFolder folder;
    const DefensePlayer later = game_at_wave(3);
    leave_standing(folder.path(), game_at_wave(2));
    const auto permit = [&](perms allowed) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
            permissions(entry, allowed);
        permissions(folder.path(), allowed);
    };
    permit(perms::all & ~(perms::owner_write | perms::group_write | perms::others_write));
    const int unwritable_files = exit_status_of_a_copy([&] {
        if (geteuid() == 0 && seteuid(nobody) != 0) return 0;
        Profile profile(folder.path());
        if (!opened_save(profile, replay::GameId{1})) return 0;
        Autosaver(profile).save_and_rank(later.save());
        profile.finish_tasks();
        return static_cast<int>(
            std::ranges::count(profile.notices(), FileProblem::unwritable, &Notice::problem));
    });
    permit(perms::owner_all);
    CHECK(unwritable_files == 3);
    CHECK(wave_of_whole_save_in(folder.path()) == 2);
}

TEST_CASE("two copies that write at once keep each other's scores") {
    const ScratchFolder folder;
    {
        std::array copies{Profile(folder.path()), Profile(folder.path())};
        for (int enemies = 1; enemies <= battle::most_enemies; ++enemies)
            copies[enemies % 2].enter({.game = static_cast<replay::GameId>(enemies),
                                       .leaderboard = {.enemies = enemies},
                                       .score = 1});
    }
    CHECK(read_scores(folder.path()).rows().size() == battle::most_enemies);
}

TEST_CASE("two copies keep each other's settings, and keys that neither knows") {
    const ScratchFolder folder;
    folder.write("settings.json", replaced(settings_text({}), "{", R"({"note": "mine",)"));
    Profile one(folder.path());
    Profile other(folder.path());
    const auto change = [](Profile& profile, auto edit) {
        profile.change_settings(edit);
        profile.save_settings();
        profile.finish_tasks();
    };
    change(one, [](Settings& settings) { settings.music_volume = 1; });
    change(one, [](Settings& settings) { settings.hints_seen.insert(Hint::mud); });
    change(other, [](Settings& settings) { settings.hints_seen.insert(Hint::fire); });
    change(other, [](Settings& settings) { settings.name = "BO"; });
    change(one, [](Settings& settings) { settings.enemies = 9; });
    change(one, [](Settings& settings) { settings.keys.bind(ui::Control::sell, "J"); });
    change(other, [](Settings& settings) { settings.keys.bind(ui::Control::undo, "K"); });
    Settings both{.enemies = 9, .name = "BO", .music_volume = 1, .hints_seen = {Hint::fire, Hint::mud}};
    both.keys.bind(ui::Control::sell, "J");
    both.keys.bind(ui::Control::undo, "K");
    CHECK(Profile(folder.path()).settings() == both);
    CHECK_THAT(contents_of(folder / "settings.json"), mentions("mine"));
}

}
