#include "voxel_tanks/replay/highlights.hpp"

#include <algorithm>
#include <map>

namespace vt::replay {

namespace {

std::vector<ScoreRow> rows_without_missions(const HighScores& scores) {
    std::vector<ScoreRow> rows = scores.rows();
    std::erase_if(rows, [](const ScoreRow& row) { return row.leaderboard.mode == Mode::campaign; });
    return rows;
}

}

std::vector<ScoreRow> best_games(const HighScores& scores) {
    std::vector<ScoreRow> rows = rows_without_missions(scores);
    std::ranges::stable_sort(rows, std::greater{}, &ScoreRow::score);
    std::map<std::pair<Mode, int>, int> games_of_kind;
    std::multimap<int, ScoreRow> by_place_in_kind;
    for (ScoreRow& row : rows) {
        const int place = games_of_kind[{row.leaderboard.mode, row.leaderboard.players}]++;
        by_place_in_kind.emplace(place, std::move(row));
    }
    rows.clear();
    for (auto& [place, row] : by_place_in_kind) rows.push_back(std::move(row));
    return rows;
}

std::vector<ScoreRow> latest_games(const HighScores& scores, std::span<const GameId> newest_first) {
    std::map<GameId, std::size_t> recency;
    for (std::size_t place = 0; place < newest_first.size(); ++place)
        recency.try_emplace(newest_first[place], newest_first.size() - place);
    std::vector<ScoreRow> rows = rows_without_missions(scores);
    std::ranges::stable_sort(rows, std::greater{}, [&](const ScoreRow& row) {
        return std::pair{std::string_view(row.date), recency[row.game]};
    });
    return rows;
}

}
