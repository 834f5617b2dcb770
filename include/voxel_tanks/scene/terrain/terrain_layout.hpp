#pragma once

#include "voxel_tanks/core/grid.hpp"
#include "voxel_tanks/core/terrain.hpp"
#include "voxel_tanks/voxel/diorama.hpp"

namespace vt::scene {

struct TerrainLayout {
    TerrainGrid terrain;
    Grid<std::uint8_t> damage;
    Grid<bool> paved;
    std::vector<voxel::Placement> props;

    friend bool operator==(const TerrainLayout&, const TerrainLayout&) = default;
};

}
