#pragma once

#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/scene/terrain/terrain_layout.hpp"

namespace vt::scene {

voxel::Lighting lighting_of(const Landscape& landscape);

class WorldBuilder {
public:
    WorldBuilder(Landscape landscape, std::uint32_t salt) : landscape_(std::move(landscape)), salt_(salt) {}

    voxel::Diorama build(const TerrainLayout& layout, Rect columns);

private:
    void shape_ground(Rect columns);

    Landscape landscape_;
    std::uint32_t salt_;
    TerrainLayout ground_layout_;
    std::shared_ptr<const voxel::HeightMap> ground_;
    std::vector<voxel::Placement> surrounding_props_;
};

}
