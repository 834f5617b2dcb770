#pragma once

#include <optional>
#include <string>

#include "voxel_tanks/battle/map.hpp"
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

    Difficulty difficulty_by(const profile::Settings& settings) const {
        return difficulty.value_or(settings.difficulty);
    }
    int enemies_by(const profile::Settings& settings) const;
    replay::LeaderboardKey leaderboard(Mode mode, const profile::Settings& settings) const;
    Seed seed_or_any(Random& entropy) const;
};

}
