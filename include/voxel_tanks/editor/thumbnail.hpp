#pragma once

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/core/graphics/raster.hpp"

namespace vt::editor {

Picture thumbnail_of(const battle::Map& map, int side_in_pixels);

}
