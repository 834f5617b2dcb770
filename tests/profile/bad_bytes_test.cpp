#include "store_helpers.hpp"
#include "support/score_files.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/voxel/model_text.hpp"

namespace vt::test::profile_tests {

using namespace profile;

TEST_CASE("a score file with a bad byte keeps every row, is backed up, and is reported for its encoding") {
    const std::string clean = formats::scores_text(scores_in_four_scripts());
    const bool hits_a_name = GENERATE(true, false);
    const std::string bad = hits_a_name ? replaced(clean, "Jose", "Jos\xe9") : replaced(clean, "\n", {'\0'});
    const std::string mended = hits_a_name ? replaced(clean, "Jose", "Jos\ufffd") : clean;
    const ScratchFolder folder;
    folder.write("scores.json", bad);

    const ScoreListing listing = list_scores(folder.path());
    CHECK(formats::scores_text(listing.scores) == mended);
    CHECK_THAT(listing.warning.value(), mentions(hits_a_name ? "line 24, column 19" : "line 1, column 2"));
    CHECK(contents_of(folder / "scores.json") == bad);

    const Profile profile(folder.path());
    REQUIRE(profile.notices().size() == 1);
    CHECK(profile.notices().front().problem == FileProblem::encoding);
    CHECK_THAT(profile.notices().front().report, mentions("UTF-8 encoding"));
    CHECK(contents_of(folder / profile.notices().front().kept_as) == bad);
    CHECK(contents_of(folder / "scores.json") == mended);
}

TEST_CASE("a bad byte or NUL at any place in the settings costs at most its own setting") {
    Settings chosen{Difficulty::hard, 17, battle::Paint::pink, "अनु", 0, 3, true, false, false};
    chosen.keys.bind(ui::Control::sell, "J");
    chosen.keys.bind(ui::Control::undo, "K");
    const std::string clean = settings_text(chosen);
    const std::vector<std::string_view> clean_lines = lines_of(clean);
    const std::size_t keys = clean.find("\"keys\"");
    const char bad = GENERATE('\xff', '\0');
    for (std::size_t place = 0; place < clean.size(); ++place) {
        std::string text = clean;
        text[place] = bad;
        const auto recovered = parse_settings(text);
        const std::string kept = settings_text(recovered.value);
        const auto is_lost = [&](std::string_view line) { return kept.find(line) == std::string::npos; };
        const bool hits_name_of_keys = place >= keys && place < clean.find(':', keys);
        CAPTURE(place);
        REQUIRE(recovered.encoding_error);
        REQUIRE(std::ranges::count_if(clean_lines, is_lost) <= (hits_name_of_keys ? 2 : 1));
    }
}

TEST_CASE("settings with a bad byte are backed up, and reported for their encoding") {
    const std::string bad = replaced(settings_text({.name = "अनु"}), "cyan", "cy\xe4n");
    const ScratchFolder folder;
    folder.write("settings.json", bad);
    const Profile profile(folder.path());
    CHECK(profile.settings().name == "अनु");
    CHECK(profile.notices().at(0).problem == FileProblem::encoding);
    CHECK(contents_of(folder / profile.notices().at(0).kept_as) == bad);
}

TEST_CASE("an asset with a bad byte is refused for its encoding") {
    CHECK_THAT(refusal_of([] { content::parse_strings("{\"name\": \"Jos\xe9\"}"); }),
               mentions("line 1, column 14: byte 0xe9 is not text in the UTF-8 encoding"));
    CHECK_THAT(refusal_of([] { voxel::parse_model("\xe9 #ff8800\nlayer\n\xe9\n"); }),
               mentions("UTF-8 encoding"));
}

}
