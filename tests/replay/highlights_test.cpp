#include "voxel_tanks/replay/highlights.hpp"

#include "support/catch.hpp"

namespace vt::test::replay_tests {

using namespace replay;

namespace {

HighScores four_games() {
    HighScores scores;
    scores.enter({.game = GameId{1}, .leaderboard = {Mode::defense}, .score = 9'000, .date = "2026-03-01"});
    scores.enter({.game = GameId{2}, .leaderboard = {Mode::defense}, .score = 8'000, .date = "2026-03-02"});
    scores.enter({.game = GameId{3},
                  .leaderboard = {Mode::battle, Difficulty::easy, 3},
                  .score = 100,
                  .date = "2026-03-02"});
    scores.enter({.game = GameId{4},
                  .leaderboard = {Mode::battle, Difficulty::hard, 8},
                  .score = 500,
                  .date = "2026-02-01"});
    return scores;
}

std::vector<Score> scores_in(const std::vector<ScoreRow>& rows) {
    std::vector<Score> scores;
    std::ranges::transform(rows, std::back_inserter(scores), &ScoreRow::score);
    return scores;
}

}

TEST_CASE("the best game of each mode comes before the second best of any") {
    CHECK(scores_in(best_games(four_games())) == std::vector<Score>{9'000, 500, 8'000, 100});
}

TEST_CASE("the latest games are in order of their dates, and within a day in the order given") {
    CHECK(scores_in(latest_games(four_games(), std::array{GameId{4}, GameId{2}, GameId{3}})) ==
          std::vector<Score>{8'000, 100, 9'000, 500});
    CHECK(scores_in(latest_games(four_games(), std::array{GameId{3}})) ==
          std::vector<Score>{100, 8'000, 9'000, 500});
}

}
