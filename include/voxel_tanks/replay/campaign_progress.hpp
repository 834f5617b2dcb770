#pragma once

#include <functional>

#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::replay {

int stars_of(const ScoreRow& row);

class CampaignProgress {
public:
    CampaignProgress(const HighScores& scores, const std::function<bool(const ScoreRow&)>& is_trusted);

    const std::optional<ScoreRow>& best_of(battle::MissionNumber mission) const {
        return best_.at(number_of(mission));
    }
    int stars(battle::MissionNumber mission) const {
        return best_of(mission) ? stars_of(*best_of(mission)) : 0;
    }
    int total_stars() const;
    bool is_won(battle::MissionNumber mission) const { return stars(mission) > 0; }
    bool is_open(battle::MissionNumber mission) const;
    battle::MissionNumber next_mission() const;

private:
    std::array<std::optional<ScoreRow>, battle::mission_count + 1> best_;
};

}
