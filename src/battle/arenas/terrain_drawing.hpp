#pragma once

#include "arena.hpp"
#include "voxel_tanks/battle/expedition/level_plan.hpp"

namespace vt::battle::arenas {

Arena draw_arena(const LevelPlan& plan, Random& random);

}
