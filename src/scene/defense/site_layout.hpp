#pragma once

#include "voxel_tanks/scene/defense/site_view.hpp"
#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/scene/terrain/terrain_layout.hpp"

namespace vt::scene {

struct SiteModels {
    SiteModels(const voxel::Library& library, Biome biome);

    const voxel::Model& pad;
    const voxel::Model& raised_pad;
    const voxel::Model& second_gate;
    const voxel::Model& gate;
    const voxel::Model& gate_hall;
    const voxel::Model& base;
    const voxel::Model& fallen_base;
    const voxel::Model& lamp_post;
    Variants lit_pads;
    Variants rubble;
    Landscape landscape;
};

std::vector<Vec3> road_lamp_positions(const defense::Road& road);
TerrainLayout site_layout(const SiteModels& models, const defense::State& state, const SiteFeatures& features,
                          std::uint32_t salt);

}
