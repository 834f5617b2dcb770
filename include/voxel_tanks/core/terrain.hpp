#pragma once

#include <cstdint>

#include "voxel_tanks/core/grid.hpp"

namespace vt {

enum class Terrain : std::uint8_t { open, mud, water, breakable, solid };

constexpr auto names_of(Terrain) {
    return name_list("open", "mud", "water", "breakable", "solid");
}

using TerrainGrid = Grid<Terrain>;

constexpr bool is_drivable(Terrain terrain) {
    return terrain == Terrain::open || terrain == Terrain::mud;
}

constexpr bool is_wall(Terrain terrain) {
    return terrain == Terrain::breakable || terrain == Terrain::solid;
}

constexpr Terrain terrain_at(const TerrainGrid& terrain, Tile tile) {
    return terrain.value_or(tile, Terrain::solid);
}

}
