#pragma once

#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/voxel/diorama.hpp"

namespace vt::scene {

inline constexpr int island_road_y = 20;

voxel::Diorama title_island(const voxel::Library& library, const Landscape& meadow);

}
