#include "voxel_tanks/replay/expedition_progress.hpp"

#include <algorithm>

namespace vt::replay {

battle::Tier highest_open_tier(const HighScores& scores,
                               const std::function<bool(const ScoreRow&)>& is_trusted) {
    battle::Tier open = battle::first_tier;
    for (const ScoreRow& row : scores.rows())
        if (row.run.victory && row.leaderboard.tier >= open && is_trusted(row))
            open = tier_after(row.leaderboard.tier);
    return std::min(open, battle::last_tier);
}

}
