#pragma once

#include <vector>

#include "areas.hpp"
#include "arena.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle::arenas {

std::vector<Tile> spots_within_reach(const Arena& arena);
bool can_be_blocked(const Arena& arena, Area area);
int bricks_around(const Arena& arena, Area area);

bool place_objective(Arena& arena, Objective objective, Random& random);
void place_supplies(Arena& arena, Biome biome, Random& random);

}
