#include <atomic>

#include "store_helpers.hpp"

namespace vt::test::profile_tests {

using namespace profile;

namespace {

constexpr replay::GameId followed_game{1};

enum class Honesty : std::uint8_t { honest, edited };
enum class Milestone : std::uint8_t { nothing, left_once, left_twice, ended, never_interrupted };

struct GameLife {
    explicit GameLife(Honesty its_honesty) : honesty(its_honesty) {
        DefensePlayer player({.seed = 3});
        first = player.play_until([](const defense::State& state) { return state.score > 0; }).save();
        resumed = first;
        if (honesty == Honesty::edited) resumed.snapshot.state.build_state.gold += 1'000;
        second = with_higher_score(resumed);
        last = with_higher_score(second);
    }

    static replay::Save<replay::DefenseMatch> with_higher_score(const replay::AnySave& save) {
        DefensePlayer player(save);
        player.session().metadata().edited = false;
        const Score before = player.session().state().score;
        return player.play_until([before](const defense::State& state) { return state.score > before; })
            .save();
    }

    void live(const io::Path& folder, std::atomic<Milestone>& reached) const {
        Autosaver(*reopened(folder)).save_and_rank(first);
        reached = Milestone::left_once;
        {
            const auto profile = reopened(folder);
            Autosaver(*profile, resumed).save_and_rank(second);
            profile->finish_tasks();
        }
        reached = Milestone::left_twice;
        const auto profile = reopened(folder);
        Autosaver(*profile, second).finish_and_rank(last.recording);
        profile->finish_tasks();
        reached = Milestone::ended;
        profile->rename(followed_game, "BO");
    }

    static std::unique_ptr<Profile> reopened(const io::Path& folder) {
        auto profile = std::make_unique<Profile>(folder);
        profile->finish_tasks();
        opened_save(*profile, followed_game);
        return profile;
    }

    Score score_at(Milestone milestone) const {
        const std::array scores{Score{0}, first.recording.claim.score, second.recording.claim.score,
                                last.recording.claim.score};
        return scores.at(static_cast<std::size_t>(milestone));
    }

    Score ranked_at(Milestone milestone) const {
        return score_at(honesty == Honesty::honest ? milestone : std::min(milestone, Milestone::left_once));
    }

    Honesty honesty;
    replay::Save<replay::DefenseMatch> first = replay::DefenseSession({.seed = 3}).save();
    replay::Save<replay::DefenseMatch> resumed = first;
    replay::Save<replay::DefenseMatch> second = first;
    replay::Save<replay::DefenseMatch> last = first;
};

bool changes_the_disk(io::Operation operation) {
    return operation == io::Operation::write || operation == io::Operation::rename ||
           operation == io::Operation::remove;
}

Score ranked_score_in(const io::Path& folder) {
    return read_scores(folder).row_of(followed_game).value_or(replay::ScoreRow{}).score;
}

Score best_replay_in(const ScratchFolder& folder) {
    Score best = 0;
    for (const io::Path& file : files_in(folder / "replays"))
        best = std::max(best, summary_of(read_replay(file)).claim.score);
    return best;
}

void check_after_restart(const ScratchFolder& folder, const GameLife& life, Milestone reached) {
    CHECK(ranked_score_in(folder.path()) <= life.ranked_at(Milestone::ended));
    Profile profile(folder.path());
    profile.finish_tasks();
    CHECK(profile.notices().empty());
    CHECK(ranked_score_in(folder.path()) >= life.ranked_at(reached));
    CHECK(ranked_score_in(folder.path()) <= life.ranked_at(Milestone::ended));
    for (const replay::ScoreRow& row : profile.scores().rows())
        CHECK(check_row(row, folder.path()) == Badge::verified);
    if (best_replay_in(folder) == life.score_at(Milestone::ended)) {
        CHECK(files_in(folder / "saves").empty());
        CHECK(ranked_score_in(folder.path()) == life.ranked_at(Milestone::ended));
    } else if (reached != Milestone::nothing) {
        CHECK(reached != Milestone::ended);
        CHECK(summary_of(opened_save(profile, followed_game).value()).claim.score >= life.score_at(reached));
    }
    CHECK(files_in(folder / "pending").empty());
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
        CHECK(entry.path().extension() != ".part");
}

}

TEST_CASE(
    "a game killed at each write, rename and delete of its life loses nothing and ranks nothing unchecked") {
    const GameLife life(GENERATE(Honesty::honest, Honesty::edited));
    int change = 0;
    for (;; ++change) {
        const ScratchFolder folder;
        const auto killed_after = static_cast<Milestone>(exit_status_of_a_copy([&] {
            std::atomic reached = Milestone::nothing;
            const io::Interceptor killer(
                [&, left = change](io::Operation operation, const io::Path&) mutable {
                    if (changes_the_disk(operation) && left-- == 0) _exit(static_cast<int>(reached.load()));
                    return std::error_code{};
                });
            life.live(folder.path(), reached);
            return static_cast<int>(Milestone::never_interrupted);
        }));
        if (killed_after == Milestone::never_interrupted) break;
        CAPTURE(change);
        REQUIRE(killed_after <= Milestone::ended);
        check_after_restart(folder, life, killed_after);
    }
    CHECK(change > 20);
}

TEST_CASE("a game whose every write, rename and delete fails in turn is stored whole all the same") {
    const GameLife life(GENERATE(Honesty::honest, Honesty::edited));
    int change = 0;
    for (int left = -1; left < 0; ++change) {
        const ScratchFolder folder;
        left = change;
        {
            const io::Interceptor fault([&](io::Operation operation, const io::Path&) {
                return full_if(changes_the_disk(operation) && left-- == 0);
            });
            std::atomic reached = Milestone::nothing;
            life.live(folder.path(), reached);
        }
        CAPTURE(change);
        check_after_restart(folder, life, Milestone::ended);
    }
    CHECK(change > 20);
}

TEST_CASE(
    "a result whose check is cut short by quitting waits on disk, and enters at the next start if honest") {
    const GameLife life(GENERATE(Honesty::honest, Honesty::edited));
    const ScratchFolder folder;
    Autosaver(*GameLife::reopened(folder.path())).save_and_rank(life.first);
    {
        const auto profile = GameLife::reopened(folder.path());
        profile->shut_down();
        Autosaver(*profile, life.resumed).finish_and_rank(life.last.recording);
        profile->rename(followed_game, "BO");
        CHECK(profile->saves().list().empty());
    }
    CHECK(ranked_score_in(folder.path()) == life.score_at(Milestone::left_once));
    CHECK(files_in(folder / "saves").size() == 1);
    check_after_restart(folder, life, Milestone::ended);
    CHECK(read_scores(folder.path()).rows().at(0).name == "BO");
}

TEST_CASE("a game that ends while its replay and row cannot be stored keeps its save") {
    const GameLife life(Honesty::honest);
    const ScratchFolder folder;
    const std::string full = GENERATE("", "replays");
    Autosaver(*GameLife::reopened(folder.path())).save_and_rank(life.first);
    const std::string scores = contents_of(folder / "scores.json");
    folder.write("scores.json", R"({"format": "voxel-tanks-scores", "version": 99})");
    {
        const io::Interceptor disk([&](io::Operation operation, const io::Path& file) {
            return full_if(operation == io::Operation::write &&
                           file.string().starts_with((folder / full).string()));
        });
        Autosaver(*GameLife::reopened(folder.path())).finish_and_rank(life.last.recording);
    }
    CHECK(files_in(folder / "saves").size() == 1);
    folder.write("scores.json", scores);
    check_after_restart(folder, life, full.empty() ? Milestone::left_once : Milestone::ended);
}

TEST_CASE("a row does not run ahead of its replay when the disk has room for the row alone") {
    const GameLife life(Honesty::honest);
    const ScratchFolder folder;
    Autosaver(*GameLife::reopened(folder.path())).save_and_rank(life.first);
    {
        const FileSizeLimit nearly_full(1'000, SIG_IGN);
        Autosaver(*GameLife::reopened(folder.path())).finish_and_rank(life.last.recording);
    }
    check_after_restart(folder, life, Milestone::left_once);
}

TEST_CASE("a row catches up with a replay that is ahead of it, if that verifies") {
    const GameLife life(GENERATE(Honesty::honest, Honesty::edited));
    const ScratchFolder folder;
    Autosaver(*GameLife::reopened(folder.path())).save_and_rank(life.first);
    write_replay(folder / "replays/defense-0000000000000001.json", life.last.recording);
    start_and_settle(folder.path());
    CHECK(ranked_score_in(folder.path()) == life.ranked_at(Milestone::ended));
}

TEST_CASE("rows and settings rescued from damaged files outlast a disk that fills at any point") {
    const std::string scores = fixture("scores.json");
    for (int change = 0; change < 16; ++change) {
        const ScratchFolder folder;
        folder.write("scores.json", scores.substr(0, scores.rfind(']')));
        folder.write("settings.json", replaced(settings_text({.name = "BO"}), "cyan", "plaid"));
        {
            const io::Interceptor disk([left = change](io::Operation operation, const io::Path&) mutable {
                return full_if(changes_the_disk(operation) && left-- <= 0);
            });
            Profile profile(folder.path());
            profile.change_settings([](Settings& settings) { settings.music_volume = 1; });
            profile.save_settings();
        }
        CAPTURE(change);
        const Profile profile(folder.path());
        CHECK(profile.scores().rows().size() == 4);
        CHECK(profile.settings().name == "BO");
        CHECK(contents_of(folder / "scores.damaged-1.json") == scores.substr(0, scores.rfind(']')));
        CHECK_FALSE(std::filesystem::exists(folder / "scores.damaged-2.json"));
    }
}

TEST_CASE("the temporary files of killed writes go at the next start, and other programs' stay") {
    const ScratchFolder folder;
    for (const char* subfolder : {"saves", "maps"}) std::filesystem::create_directories(folder / subfolder);
    const std::array ours{folder.write("scores.json.part", "{"), folder.write("maps/fort.txt.part", "@"),
                          folder.write("saves/game-0000000000000009.json.part", "{")};
    const std::array others{folder.write("film.json.part", ""), folder.write("saves/notes.part", "")};
    start_and_settle(folder.path());
    for (const io::Path& file : ours) CHECK_FALSE(std::filesystem::exists(file));
    for (const io::Path& file : others) CHECK(std::filesystem::exists(file));
}

TEST_CASE("a folder that cannot be locked is reported and saved in, and is not tidied") {
    const ScratchFolder folder;
    const io::Path of_another_copy = folder.write("settings.json.part", "{");
    const io::Interceptor no_locks([](io::Operation operation, const io::Path&) {
        return operation == io::Operation::lock ? std::make_error_code(std::errc::no_lock_available)
                                                : std::error_code{};
    });
    Profile profile(folder.path());
    Autosaver(profile).save_progress(DefensePlayer({.seed = 3}).save());
    profile.finish_tasks();
    REQUIRE(profile.notices().size() == 1);
    CHECK(profile.notices().front().problem == FileProblem::unlocked);
    CHECK(files_in(folder / "saves").size() == 1);
    CHECK(std::filesystem::exists(of_another_copy));
}

}
