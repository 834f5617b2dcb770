#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

inline constexpr std::size_t rows_per_leaderboard = 10;
inline constexpr std::size_t longest_name = 12;

constexpr bool ranks_by_enemies(Mode mode) {
    return mode == Mode::battle;
}

struct ScoreRow {
    GameId game{};
    LeaderboardKey leaderboard;
    std::string name;
    Score score = 0;
    int stage = 1;
    Seed seed = 0;
    std::string date;
    RunClaim run;

    friend bool operator==(const ScoreRow&, const ScoreRow&) = default;
};

class HighScores {
public:
    void enter(ScoreRow row);

    const std::vector<ScoreRow>& rows() const { return rows_; }
    std::vector<ScoreRow> rows_of(const LeaderboardKey& leaderboard) const;
    Score best_of(const LeaderboardKey& leaderboard) const;
    std::optional<int> rank_of(const ScoreRow& row) const;
    std::optional<ScoreRow> row_of(GameId game) const;

private:
    std::vector<ScoreRow> rows_;
};

std::string sanitized_name(std::string_view typed);
std::string sanitized_date(std::string_view written);
ScoreRow row_of(const Summary& summary);
bool earns_a_row(const Summary& summary);

}
