#include "support/edits.hpp"
#include "support/fixtures.hpp"
#include "support/score_files.hpp"

namespace vt::test::formats_tests {

TEST_CASE("a bad byte or NUL at any place in a score file costs at most its own row") {
    const replay::HighScores whole = scores_in_four_scripts();
    const std::string clean = formats::scores_text(whole);
    const char bad = GENERATE('\xff', '\0');
    for (std::size_t place = 0; place < clean.size(); ++place) {
        std::string text = clean;
        text[place] = bad;
        const auto recovered = formats::parse_scores(text);
        const auto is_unchanged = [&](const replay::ScoreRow& row) { return whole.row_of(row.game) == row; };
        CAPTURE(place, recovered.damage.value_or(""));
        REQUIRE(recovered.encoding_error);
        REQUIRE(std::ranges::count_if(recovered.value.rows(), is_unchanged) >= 3);
        REQUIRE((!recovered.damage || place >= clean.rfind(']')));
    }
}

TEST_CASE("a bad byte in a number never changes the number") {
    const std::string text =
        replaced(formats::scores_text(scores_in_four_scripts()), "\"score\": 800", "\"score\": 80\xff");
    CHECK_FALSE(formats::parse_scores(text).value.row_of(replay::GameId{800}));
}

TEST_CASE("a bad byte does not hide other damage, or a newer version") {
    const std::string text = replaced(formats::scores_text(scores_in_four_scripts()), "Jose", "Jos\xe9");
    CHECK(formats::parse_scores(replaced(text, "\"score\": 600", "\"score\": true")).damage);
    CHECK(formats::parse_scores(text.substr(0, text.rfind(']'))).damage);
    CHECK(formats::parse_scores("\xff[]}").damage);
    CHECK_THROWS_AS(formats::parse_scores(
                        replaced(replaced(text, "\"version\": ", "\"version\": 9"), "format", "f\xf6rmat")),
                    formats::NewerVersion);
}

TEST_CASE("rows rescued from a broken file of version 1 are migrated too") {
    const std::string whole = contents_of(project_path("tests/fixtures/version-1/scores.json"));
    const auto rescued = formats::parse_scores(whole.substr(GENERATE(1, 60)));
    CHECK(rescued.damage);
    CHECK(rescued.value.rows().size() == 2);
    CHECK(rescued.value.rows() == formats::parse_scores(whole).value.rows());
}

}
