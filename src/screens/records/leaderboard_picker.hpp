#pragma once

#include <set>

#include "../widgets/parts.hpp"
#include "score_table.hpp"

namespace vt::screens {

class LeaderboardPicker {
public:
    LeaderboardPicker(const game::Services& services, const replay::LeaderboardKey& leaderboard)
        : services_(services), leaderboard_(leaderboard) {}

    bool changes_for(ui::Action action);

    const replay::LeaderboardKey& leaderboard() const { return leaderboard_; }
    bool shows_server() const { return shows_server_; }
    bool shows_missions() const;

    Element mode_tabs(bool upright) const;
    Element difficulty_tabs(bool upright) const;
    Element enemy_choice() const;
    Element edition_button() const;
    Element server_button() const;

private:
    void show(replay::LeaderboardKey leaderboard);
    void show_tab(ShowScores tab);
    void show_mission(battle::MissionNumber mission);
    bool shows_expeditions() const;
    Edition current_edition() const;
    Edition next_edition() const;
    std::set<std::optional<Day>> days_played() const;
    std::optional<Day> day_beside(int step) const;

    ButtonLook look_of(ShowScores tab, bool upright) const;
    Element tier_tabs(bool upright) const;
    Element players_button() const;
    Element mission_choice() const;
    Element day_choice() const;

    const game::Services& services_;
    replay::LeaderboardKey leaderboard_;
    bool shows_server_ = false;
};

}
