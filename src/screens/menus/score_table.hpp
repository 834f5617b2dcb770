#pragma once

#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/ui/form.hpp"

namespace vt::screens {

struct ScoreTable {
    replay::LeaderboardKey leaderboard;
    std::vector<replay::ScoreRow> rows;
    int chosen = 0;

    const replay::ScoreRow* chosen_row() const { return chosen < std::ssize(rows) ? &rows[chosen] : nullptr; }
};

Rect score_line(Rect panel, int index);
void add_score_table(ui::Form& form, const Context& context, Rect panel, const ScoreTable& scores);

}
