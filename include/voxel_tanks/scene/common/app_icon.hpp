#pragma once

#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/voxel/library.hpp"

namespace vt::scene {

Bitmap app_icon(const voxel::Library& library, int side);

}
