#pragma once

#include <algorithm>

#include "voxel_tanks/core/terrain.hpp"

namespace vt::scene {

constexpr Tile nearest_on_field(int x, int y) {
    return {std::clamp(x, 0, field_tiles - 1), std::clamp(y, 0, field_tiles - 1)};
}

Grid<float> cover_of(const TerrainGrid& terrain, bool (*matches)(Terrain));
Grid<float> with_rounded_corners(const Grid<float>& cover);
Grid<float> distances_from_shore(const TerrainGrid& terrain);

}
