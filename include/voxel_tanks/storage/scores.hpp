#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/core/mode.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/storage/settings.hpp"

namespace vt::storage {

inline constexpr std::size_t rows_per_table = 10;
inline constexpr std::size_t longest_name = 12;

enum class GameId : std::uint64_t {};

constexpr bool ranks_by_enemies(Mode mode) {
    return mode == Mode::battle;
}

struct Table {
    Mode mode = Mode::battle;
    Difficulty difficulty = Difficulty::normal;
    int enemies = 0;

    friend auto operator<=>(const Table&, const Table&) = default;
};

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

private:
    std::vector<ScoreRow> rows_;
};

std::string tidy_name(std::string_view typed);

Rescued<HighScores> parse_scores(std::string_view text);
std::string scores_text(const HighScores& scores);
std::string scores_report(const HighScores& scores);

}
