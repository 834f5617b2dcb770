#pragma once
#include <vector>

#include "voxel_tanks/battle/tank_spec.hpp"
#include "voxel_tanks/battle/upgrades/upgrade.hpp"
#include "voxel_tanks/core/geometry.hpp"

namespace vt::battle {

inline constexpr int levels_in_act = 4;
inline constexpr int acts_in_expedition = 3;
inline constexpr int expedition_levels = levels_in_act * acts_in_expedition;

struct GroupSpec {
    int from_level = 1;
    int to_level = expedition_levels;
    std::vector<TankKind> kinds;

    friend bool operator==(const GroupSpec&, const GroupSpec&) = default;
};

struct LevelSpec {
    int enemies = 0;
    int groups_at_the_start = 0;
    int seconds_between_groups = 1;
    int speed_percent = 100;
    int lives_regained = 0;

    friend bool operator==(const LevelSpec&, const LevelSpec&) = default;
};

struct TierSpec {
    int speed_percent = 100;
    int waiting_percent = 100;
    bool regains_lives = true;
    int lives_withheld = 0;

    friend bool operator==(const TierSpec&, const TierSpec&) = default;
};

struct ExpeditionRules {
    std::vector<LevelSpec> levels;
    std::vector<GroupSpec> groups;
    std::vector<TierSpec> tiers;
    Length drag_speed = 1;
    int level_score = 0;
    int accuracy_score = 0;
    int unharmed_score = 0;
    int victory_score = 0;

    friend bool operator==(const ExpeditionRules&, const ExpeditionRules&) = default;
};

}
