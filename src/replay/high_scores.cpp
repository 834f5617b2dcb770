#include "voxel_tanks/replay/high_scores.hpp"

#include <algorithm>

#include "voxel_tanks/core/graphemes.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::replay {
namespace {

constexpr std::size_t longest_date = 24;
constexpr std::size_t bytes_worth_reading = 256;

std::string printable_beginning(std::string_view text, std::size_t most_codes) {
    const std::string spaced = printable(trimmed(text).substr(0, bytes_worth_reading));
    return std::string(trimmed(whole_graphemes_within(trimmed(spaced), most_codes)));
}

}

void HighScores::enter(ScoreRow row) {
    const auto same_game = std::ranges::find(rows_, row.game, &ScoreRow::game);
    if (same_game != rows_.end() && same_game->score > row.score) return;
    if (same_game != rows_.end() && same_game->score == row.score &&
        same_game->leaderboard == row.leaderboard) {
        *same_game = std::move(row);
        return;
    }
    if (same_game != rows_.end()) rows_.erase(same_game);
    const LeaderboardKey leaderboard = row.leaderboard;
    const auto ranking = [](const ScoreRow& entry) { return std::pair{entry.leaderboard, -entry.score}; };
    const auto place = std::ranges::upper_bound(rows_, ranking(row), {}, ranking);
    rows_.insert(place, std::move(row));
    const auto rivals = std::ranges::equal_range(rows_, leaderboard, {}, &ScoreRow::leaderboard);
    if (rivals.size() <= rows_per_leaderboard) return;
    const auto best_victory =
        std::ranges::find_if(rivals, [](const ScoreRow& rival) { return rival.run.victory; });
    rows_.erase(rivals.end() - (best_victory == rivals.end() - 1 ? 2 : 1));
}

std::vector<ScoreRow> HighScores::rows_of(const LeaderboardKey& leaderboard) const {
    const auto rows = std::ranges::equal_range(rows_, leaderboard, {}, &ScoreRow::leaderboard);
    return {rows.begin(), rows.end()};
}

Score HighScores::best_of(const LeaderboardKey& leaderboard) const {
    const auto best = std::ranges::find(rows_, leaderboard, &ScoreRow::leaderboard);
    return best == rows_.end() ? 0 : best->score;
}

std::optional<int> HighScores::rank_of(const ScoreRow& row) const {
    const auto rows = std::ranges::equal_range(rows_, row.leaderboard, {}, &ScoreRow::leaderboard);
    const auto found = std::ranges::find(rows, row.game, &ScoreRow::game);
    if (found == rows.end()) return std::nullopt;
    return static_cast<int>(found - rows.begin()) + 1;
}

std::optional<ScoreRow> HighScores::row_of(GameId game) const {
    const auto found = std::ranges::find(rows_, game, &ScoreRow::game);
    return found == rows_.end() ? std::nullopt : std::optional(*found);
}

ScoreRow row_of(const Summary& summary) {
    return {.game = summary.metadata.game,
            .leaderboard = summary.leaderboard,
            .name = sanitized_name(summary.metadata.name),
            .score = summary.claim.score,
            .stage = summary.claim.stage,
            .seed = summary.seed,
            .date = summary.metadata.date,
            .run = summary.claim.run};
}

bool earns_a_row(const Summary& summary) {
    return !summary.practice && summary.claim.score > 0;
}

std::string sanitized_name(std::string_view typed) {
    return printable_beginning(typed, longest_name);
}

std::string sanitized_date(std::string_view written) {
    return printable_beginning(written, longest_date);
}

}
