#pragma once

#include "voxel_tanks/core/terrain.hpp"

namespace vt::scene {

Grid<float> cover_of(const TerrainGrid& terrain, bool (*matches)(Terrain));
Grid<float> with_rounded_corners(const Grid<float>& cover);
Grid<float> distances_from_shore(const TerrainGrid& terrain);
Tile nearest_on_field(int x, int y);

}
