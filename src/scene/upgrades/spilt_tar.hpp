#pragma once

#include "voxel_tanks/scene/terrain/terrain_layout.hpp"
#include "voxel_tanks/voxel/library.hpp"

namespace vt::scene {

void turn_new_mud_into_tar(TerrainLayout& layout, const TerrainLayout& shown, const voxel::Library& library);

}
