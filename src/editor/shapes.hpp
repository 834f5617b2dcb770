#pragma once

#include "voxel_tanks/editor/stroke.hpp"

namespace vt::editor {

Grid<bool> tiles_covered(const TerrainGrid& terrain, const Stroke& stroke);

}
