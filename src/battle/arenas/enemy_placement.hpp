#pragma once

#include <span>
#include <vector>

#include "arena.hpp"
#include "voxel_tanks/battle/expedition/level_plan.hpp"

namespace vt::battle::arenas {

std::vector<EnemySpawn> place_enemies(const Arena& arena, std::span<const Tile> fair_spots,
                                      const LevelPlan& plan, Random& random);

}
