#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/storage/settings.hpp"

namespace vt::storage {

inline constexpr std::size_t rows_per_table = 10;
inline constexpr std::size_t longest_name = 12;

using GameId = replay::GameId;
using Table = replay::Table;

constexpr bool ranks_by_enemies(Mode mode) {
    return mode == Mode::battle;
}

struct ScoreRow {
    GameId game{};
    Table table;
    std::string name;
    Score score = 0;
    int stage = 1;
    Seed seed = 0;
    std::string date;

    friend bool operator==(const ScoreRow&, const ScoreRow&) = default;
};

class HighScores {
public:
    void enter(ScoreRow row);

    const std::vector<ScoreRow>& rows() const { return rows_; }
    std::vector<ScoreRow> rows_of(const Table& table) const;
    Score best_of(const Table& table) const;
    std::optional<int> rank_of(const ScoreRow& row) const;
    std::optional<ScoreRow> row_of(GameId game) const;

private:
    std::vector<ScoreRow> rows_;
};

std::string tidy_name(std::string_view typed);
std::string tidy_date(std::string_view written);
ScoreRow row_of(const replay::Summary& summary);
bool earns_a_row(const replay::Summary& summary);

Rescued<HighScores> parse_scores(std::string_view text);
std::string scores_text(const HighScores& scores);

}
