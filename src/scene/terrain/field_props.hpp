#pragma once

#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/scene/terrain/terrain_layout.hpp"

namespace vt::scene {

std::vector<voxel::Placement> field_props(const Landscape& landscape, const TerrainLayout& layout,
                                          std::uint32_t salt);

}
