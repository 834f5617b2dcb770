#include <algorithm>

#include "voxel_tanks/core/clusters.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/storage/scores.hpp"

namespace vt::storage {
namespace {

constexpr std::size_t longest_date = 24;
constexpr std::size_t bytes_worth_reading = 256;

std::string printable_beginning(std::string_view text, std::size_t most_codes) {
    const std::string spaced = printable(trimmed(text).substr(0, bytes_worth_reading));
    return std::string(trimmed(whole_clusters_within(trimmed(spaced), most_codes)));
}

}

void HighScores::enter(ScoreRow row) {
    const auto same_game = std::ranges::find(rows_, row.game, &ScoreRow::game);
    if (same_game != rows_.end() && same_game->score > row.score) return;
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

std::optional<ScoreRow> HighScores::row_of(GameId game) const {
    const auto found = std::ranges::find(rows_, game, &ScoreRow::game);
    return found == rows_.end() ? std::nullopt : std::optional(*found);
}

ScoreRow row_of(const replay::Summary& summary) {
    return {.game = summary.signature.game,
            .table = summary.table,
            .name = tidy_name(summary.signature.name),
            .score = summary.claim.score,
            .stage = summary.claim.stage,
            .seed = summary.seed,
            .date = summary.signature.date};
}

bool earns_a_row(const replay::Summary& summary) {
    return !summary.practice && summary.claim.score > 0;
}

std::string tidy_name(std::string_view typed) {
    return printable_beginning(typed, longest_name);
}

std::string tidy_date(std::string_view written) {
    return printable_beginning(written, longest_date);
}

}
