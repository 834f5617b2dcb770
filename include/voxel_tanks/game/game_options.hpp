#pragma once

#include <optional>
#include <string>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/profile/settings.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::game {

struct GameOptions {
    std::optional<Seed> seed;
    std::optional<Difficulty> difficulty;
    std::optional<int> enemies;
    int level = 1;
    int wave = 1;
    std::optional<battle::Map> map;
    std::string map_name;
    int players = 1;
    bool autoplay = false;
    bool playtest = false;
    bool from_menus = false;
    std::optional<battle::MissionNumber> mission;
    std::optional<battle::Tier> tier;
    std::optional<Day> day;

    bool is_alone_from_menus() const { return from_menus && players == 1 && !autoplay; }
    bool is_for_newcomer(const profile::Settings& settings) const;
    Difficulty difficulty_by(const profile::Settings& settings, Mode mode = Mode::battle) const;
    int enemies_by(const profile::Settings& settings) const;
    replay::LeaderboardKey leaderboard(Mode mode, const profile::Settings& settings) const;
    Seed seed_or_any(Random& entropy) const;
};

}
