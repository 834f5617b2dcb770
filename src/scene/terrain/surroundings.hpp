#pragma once

#include "voxel_tanks/scene/common/sprites.hpp"
#include "voxel_tanks/scene/terrain/landscape.hpp"

namespace vt::scene {

inline constexpr int surroundings_tiles = 15;

Bitmap surroundings_pattern(Sprites& sprites, const Landscape& landscape);

}
