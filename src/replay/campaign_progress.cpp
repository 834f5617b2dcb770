#include "voxel_tanks/replay/campaign_progress.hpp"

#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::replay {

using battle::MissionNumber;

int stars_of(const ScoreRow& row) {
    return stars_in_score(battle::campaign_rules(), row.score);
}

CampaignProgress::CampaignProgress(const HighScores& scores,
                                   const std::function<bool(const ScoreRow&)>& is_trusted) {
    for (const ScoreRow& row : scores.rows()) {
        if (row.leaderboard.mode != Mode::campaign) continue;
        std::optional<ScoreRow>& best = best_.at(number_of(row.leaderboard.mission));
        if ((!best || row.score > best->score) && is_trusted(row)) best = row;
    }
}

int CampaignProgress::total_stars() const {
    int total = 0;
    for (const MissionNumber mission : battle::all_missions) total += stars(mission);
    return total;
}

bool CampaignProgress::is_open(MissionNumber mission) const {
    if (mission == battle::first_mission || is_won(mission) || is_won(mission_after(mission, -1)))
        return true;
    const MissionNumber two_before = mission_after(mission, -2);
    return two_before >= battle::first_mission && chapter_of(two_before) == chapter_of(mission) &&
           is_won(two_before);
}

MissionNumber CampaignProgress::next_mission() const {
    MissionNumber next = battle::first_mission;
    for (const MissionNumber mission : battle::all_missions)
        if (is_won(mission)) next = std::min(battle::last_mission, mission_after(mission));
    return next;
}

}
