#pragma once

#include "voxel_tanks/core/terrain.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"
#include "voxel_tanks/scene/terrain/landscape.hpp"

namespace vt::editor {

using Swatches = std::array<Picture, every<Terrain>().size()>;

Swatches swatches_of(const scene::Landscape& landscape);

}
