#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/storage/scores.hpp"

namespace vt::storage {

void HighScores::enter(ScoreRow row) {
    const auto same_game = std::ranges::find(rows_, row.game, &ScoreRow::game);
    if (same_game != rows_.end() && same_game->score == row.score && same_game->table == row.table) {
        *same_game = std::move(row);
        return;
    }
    if (same_game != rows_.end()) rows_.erase(same_game);
    const Table table = row.table;
    const auto standing = [](const ScoreRow& entry) { return std::pair{entry.table, -entry.score}; };
    const auto place = std::ranges::upper_bound(rows_, standing(row), {}, standing);
    rows_.insert(place, std::move(row));
    const auto rivals = std::ranges::equal_range(rows_, table, {}, &ScoreRow::table);
    if (rivals.size() > rows_per_table) rows_.erase(rivals.end() - 1);
}

std::vector<ScoreRow> HighScores::rows_of(const Table& table) const {
    const auto rows = std::ranges::equal_range(rows_, table, {}, &ScoreRow::table);
    return {rows.begin(), rows.end()};
}

Score HighScores::best_of(const Table& table) const {
    const auto best = std::ranges::find(rows_, table, &ScoreRow::table);
    return best == rows_.end() ? 0 : best->score;
}

std::optional<int> HighScores::rank_of(const ScoreRow& row) const {
    const auto rows = std::ranges::equal_range(rows_, row.table, {}, &ScoreRow::table);
    const auto found = std::ranges::find(rows, row.game, &ScoreRow::game);
    if (found == rows.end()) return std::nullopt;
    return static_cast<int>(found - rows.begin()) + 1;
}

std::string tidy_name(std::string_view typed) {
    const std::string spaced = printable(typed);
    return std::string(trimmed(encoded_utf8(decoded_utf8(trimmed(spaced)).substr(0, longest_name))));
}

}
