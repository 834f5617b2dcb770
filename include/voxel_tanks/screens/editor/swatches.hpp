#pragma once

#include "voxel_tanks/core/terrain.hpp"
#include "voxel_tanks/scene/landscape.hpp"
#include "voxel_tanks/scene/sprites.hpp"

namespace vt::screens::editor {

using Swatches = std::array<Picture, every<Terrain>().size()>;

Swatches swatches_of(scene::Sprites& sprites, const scene::Landscape& landscape);

}
