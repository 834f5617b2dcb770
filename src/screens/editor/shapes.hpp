#pragma once

#include "voxel_tanks/screens/editor/stroke.hpp"

namespace vt::screens::editor {

Grid<bool> tiles_covered(const TerrainGrid& terrain, const Stroke& stroke);

}
