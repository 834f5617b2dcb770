#pragma once

#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

using ScoresActions = ActionSet<Back, WatchReplay, PlaySeed, StepRow, ChooseRow>;

struct ScoreTable {
    replay::LeaderboardKey leaderboard;
    std::vector<replay::ScoreRow> rows;
    int chosen = 0;
    int rows_above = 0;
    bool has_rows_below = false;
    bool is_from_server = false;
    std::string instead_of_rows;

    const replay::ScoreRow* chosen_row() const { return chosen < std::ssize(rows) ? &rows[chosen] : nullptr; }
};

ui::Element score_table(const game::Services& services, const ScoreTable& scores, bool shows_dates);

}
