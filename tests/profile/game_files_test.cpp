#include "voxel_tanks/profile/games/game_files.hpp"

#include "store_helpers.hpp"

namespace vt::test::profile_tests {

using namespace profile;

TEST_CASE("the scores of version 2 open whole") {
    const replay::HighScores scores = read_scores(project_path("tests/fixtures/version-2"));
    CHECK(scores.rows().size() == 4);
    CHECK(scores.best_of({Mode::battle, Difficulty::normal, 3, 2, first_edition}) == 2'264);
}

TEST_CASE("a game file past the limit is refused") {
    const ScratchFolder folder;
    std::filesystem::resize_file(folder.write("huge.json", "{"), profile::largest_game_file + 1);
    CHECK_THAT(refusal_of([&] { read_dropped(folder / "huge.json"); }), mentions("limit of 32 MB"));
}

TEST_CASE("a save as editors write it reads the same, in the list too") {
    const std::string clean = fixture("battle-save.json");
    std::string utf16 = "\xfe\xff";
    std::string windows = "\xef\xbb\xbf";
    for (const char letter : clean) {
        utf16 += {'\0', letter};
        windows += letter == '\n' ? "\r\n" : std::string{letter};
    }
    const std::string header_last = replaced(
        replaced(clean, R"("mode": "battle",)", R"("note": {"a": [1]},)"), "\n}", R"(, "mode": "battle"})");
    for (const std::string& saved : {utf16, windows, header_last}) {
        const ScratchFolder folder;
        const io::Path file = folder.write("save.json", saved);
        CHECK((formats::save_text(std::get<replay::AnySave>(read_stored_game(file))) ==
               formats::save_text(formats::parse_save(clean))));
        CHECK(read_save_header(file).summary.claim.score == 400);
    }
}

TEST_CASE("a dropped file is known by its content, not its name") {
    const ScratchFolder folder;
    CHECK(
        std::holds_alternative<battle::ParsedMap>(read_dropped(folder.write("a.json", fixture("map.txt")))));
    for (const char* game : {"defense-replay.json", "battle-save.json"})
        CHECK(
            std::holds_alternative<replay::AnyRecording>(read_dropped(folder.write("b.txt", fixture(game)))));
    CHECK_THAT(refusal_of([&] { read_dropped(folder.write("c", fixture("scores.json"))); }),
               mentions("c: format should be"));
    CHECK_THAT(refusal_of([&] { read_dropped(folder.path()); }), mentions("Is a directory"));
}

}
