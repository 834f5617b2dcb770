#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {

struct EnemyGroup {
    std::vector<TankKind> kinds;
    int arrival_seconds = 0;
};

struct LevelPlan {
    int level = 1;
    Biome biome = Biome::meadow;
    Objective objective = Objective::destroy;
    std::optional<TankKind> boss;
    Difficulty difficulty = Difficulty::normal;
    std::vector<EnemyGroup> groups;
    Seed layout_order = 0;
};

Map lay_out_level(const LevelPlan& plan, Seed seed);

}
