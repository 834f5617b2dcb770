#include "voxel_tanks/profile/profile.hpp"

#include "store_helpers.hpp"

namespace vt::test::profile_tests {

using namespace profile;

namespace {

constexpr replay::LeaderboardKey usual_table{Mode::battle, Difficulty::normal, 5};

replay::ScoreRow row_scoring(Score score, const replay::LeaderboardKey& table = usual_table) {
    return {.game = static_cast<replay::GameId>(score),
            .leaderboard = table,
            .name = "ANA",
            .score = score,
            .stage = 2,
            .seed = ~Seed{0},
            .date = "2026-01-02"};
}

std::string two_rows() {
    replay::HighScores scores;
    for (const Score score : {700, 900}) scores.enter(row_scoring(score));
    return formats::scores_text(scores);
}

}

TEST_CASE("high scores are kept on the device in a JSON file") {
    const ScratchFolder home;
    Profile(home / "new" / "folder").enter(row_scoring(1'200));
    CHECK_THAT(contents_of(home / "new/folder/scores.json"), mentions("\"score\": 1200"));
    CHECK(Profile(home / "new" / "folder").scores().rows() == std::vector{row_scoring(1'200)});
}

TEST_CASE("each setup keeps its own best ten, and an equal score ranks behind the older") {
    replay::HighScores scores;
    for (Score score = 1; score <= 12; ++score) scores.enter(row_scoring(100 * score));
    scores.enter(row_scoring(5, {Mode::battle, Difficulty::normal, 1}));
    scores.enter(row_scoring(6, {Mode::battle, Difficulty::hard, 5}));
    replay::ScoreRow tie = row_scoring(1'200);
    tie.game = replay::GameId{1};
    scores.enter(tie);
    CHECK(scores.rows().size() == 12);
    CHECK(scores.rows_of(usual_table).back().score == 400);
    CHECK(scores.rank_of(tie) == 2);
    CHECK(scores.best_of({Mode::battle, Difficulty::normal, 1}) == 5);
}

TEST_CASE("a game has one row, however often its score or name changes") {
    replay::HighScores scores;
    replay::ScoreRow row = row_scoring(100);
    scores.enter(row);
    row.score = 900;
    scores.enter(row);
    row.name = "BO";
    scores.enter(row);
    scores.enter(row_scoring(100));
    CHECK(scores.rows() == std::vector{row});
}

TEST_CASE("a name is shortened by letters, not bytes, and holds no control codes") {
    CHECK(replay::sanitized_name("  ÅÅÅÅÅÅÅÅÅÅÅÅÅÅ ") == "ÅÅÅÅÅÅÅÅÅÅÅÅ");
    CHECK(replay::sanitized_name("a\x1b[2J\n") == "a [2J");
    CHECK(replay::sanitized_name("abcdefghijकृष्ण") == "abcdefghijकृ");
    CHECK(replay::sanitized_name("abcdefghijkकृष्ण") == "abcdefghijk");
}

TEST_CASE("a damaged file is set aside and reported, never overwritten") {
    const std::string damaged =
        GENERATE(std::string("{\"format\": \"voxel-tanks-sco"), std::string(), std::string("[1e999]"),
                 std::string(100'000, '['), std::string(100, '\0'), std::string(2'000'000, ' '));
    const ScratchFolder folder;
    folder.write("scores.damaged-1.json", "earlier");
    folder.write("scores.json", damaged);
    Profile profile(folder.path());
    profile.enter(row_scoring(300));
    profile.finish_tasks();
    REQUIRE(profile.notices().size() == 1);
    CHECK(profile.notices().front().kept_as == "scores.damaged-2.json");
    CHECK((contents_of(folder / "scores.damaged-2.json") == damaged));
    CHECK(contents_of(folder / "scores.damaged-1.json") == "earlier");
    CHECK(read_scores(folder.path()).rows().size() == 1);
}

TEST_CASE("the good rows of a damaged file are rescued, and the bad field is named") {
    const std::string wrong = GENERATE("3.9", "true", "-1", "\"700\"", "1e30");
    const ScratchFolder folder;
    folder.write("scores.json", replaced(two_rows(), "\"score\": 700", "\"score\": " + wrong));
    const Profile profile(folder.path());
    CHECK_THAT(profile.notices().at(0).report, mentions("rows[1].score should be a whole number"));
    CHECK(read_scores(folder.path()).rows() == std::vector{row_scoring(900)});
}

TEST_CASE("scores that are wiped out while the game runs are written again") {
    const ScratchFolder folder;
    folder.write("scores.json", two_rows());
    Profile profile(folder.path());
    folder.write("scores.json", "");
    profile.enter(row_scoring(300));
    profile.finish_tasks();
    CHECK(read_scores(folder.path()).rows().size() == 3);
}

TEST_CASE("whole rows are rescued from a file cut short at any byte, or broken in the middle") {
    const std::string whole = two_rows();
    for (std::size_t length = 0; length < whole.rfind('}'); ++length) {
        const std::string cut = whole.substr(0, length);
        const formats::Recovered<replay::HighScores> recovered = formats::parse_scores(cut);
        REQUIRE(recovered.damage);
        REQUIRE(std::ssize(recovered.value.rows()) == std::ranges::count(cut, '}'));
    }
    CHECK(formats::parse_scores(replaced(whole, "900,", "9 00,")).value.rows() ==
          std::vector{row_scoring(700)});
    CHECK(formats::parse_scores(replaced(whole, "format", "for\"mat")).value.rows().size() == 2);
}

TEST_CASE("a file from a newer version is left untouched, even if it looks damaged") {
    const ScratchFolder folder;
    const std::string newer =
        replaced(two_rows(), "\"version\": 3", "\"version\": 99").substr(0, GENERATE(100, 10'000));
    folder.write("scores.json", newer);
    Profile profile(folder.path());
    profile.enter(row_scoring(300));
    profile.finish_tasks();
    CHECK(profile.notices().at(0).problem == FileProblem::newer);
    CHECK(contents_of(folder / "scores.json") == newer);
    CHECK(profile.scores().best_of(usual_table) == 300);
}

TEST_CASE("JSON as editors save it reads the same") {
    std::string utf16 = "\xff\xfe";
    std::string windows = "\xef\xbb\xbf";
    for (const char letter : two_rows()) {
        utf16 += {letter, '\0'};
        windows += letter == '\n' ? "\r\n" : std::string{letter};
    }
    for (const std::string& saved :
         {utf16, windows, replaced(two_rows(), "\"rows\"", R"("note": [1], "rows")")}) {
        const ScratchFolder folder;
        folder.write("scores.json", saved);
        CHECK(formats::scores_text(read_scores(folder.path())) == two_rows());
    }
}

TEST_CASE("a write that stops at any point leaves the old file whole, and the score is saved later") {
    const ScratchFolder folder;
    folder.write("scores.json", two_rows());
    Profile profile(folder.path());
    for (rlim_t bytes = 0; bytes < two_rows().size(); bytes += 61) {
        const FileSizeLimit full(bytes, SIG_IGN);
        profile.enter(row_scoring(300));
        profile.finish_tasks();
    }
    CHECK(contents_of(folder / "scores.json") == two_rows());
    CHECK(profile.notices().at(0).problem == FileProblem::unwritable);
    profile.enter(row_scoring(400));
    profile.finish_tasks();
    CHECK(read_scores(folder.path()).rows().size() == 4);
}

TEST_CASE("without a usable home the game keeps scores in memory and says what it cannot save") {
    const ScratchFolder folder;
    for (const auto& home : {std::optional<io::Path>{}, std::optional{folder.write("a file", "") / "data"}}) {
        Profile profile(home);
        profile.enter(row_scoring(100));
        profile.finish_tasks();
        CHECK(profile.scores().best_of(usual_table) == 100);
        CHECK_THAT(profile.notices().at(0).report, mentions("scores.json cannot be saved"));
    }
}

TEST_CASE("settings come back as they were saved, and one bad value costs only itself") {
    Settings chosen{Difficulty::hard, 17,         battle::Paint::pink, "Zoë", 0, 3, true, false, false,
                    Size{800, 1280},  {Hint::mud}};
    CHECK(parse_settings(settings_text(chosen)).value == chosen);
    const auto recovered = parse_settings(replaced(settings_text(chosen), "pink", "plaid"));
    chosen.paint = Settings{}.paint;
    CHECK(recovered.value == chosen);
    CHECK_THAT(recovered.damage.value_or(""), mentions("colour should be one of cyan"));
}

TEST_CASE("the files of version 1 open whole") {
    const replay::HighScores scores = read_scores(project_path("tests/fixtures/version-1"));
    REQUIRE(scores.rows().size() == 2);
    CHECK(scores.rows().front().name == "ADA");
    CHECK(scores.best_of({Mode::battle, Difficulty::easy, 12, 1, first_edition}) == 100);
    CHECK(scores.best_of({.mode = Mode::defense, .difficulty = Difficulty::easy, .edition = first_edition}) >
          0);
    const auto settings = parse_settings(contents_of(project_path("tests/fixtures/version-1/settings.json")));
    CHECK_FALSE(settings.damage);
    CHECK(settings.value.name == "ADA");
}

}
