#pragma once

#include <array>

#include "voxel_tanks/core/biome.hpp"
#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/voxel/library.hpp"

namespace vt::scene {

using vt::Biome;

Biome biome_of_level(int level);

using Variants = std::vector<const voxel::Model*>;

struct Landscape {
    Landscape(const voxel::Library& library, Biome which);

    bool is_dark() const { return sky.green < opaque / 2; }

    Biome biome;
    Colour ground, ground_light, ground_dark, patch, bank, soil, rock, kerb, brick, stone;
    Colour shallows, water, deep, foam;
    Colour mud, mud_dark, mud_light, puddle, road;
    Colour sun, sky, haze, weather, dust, track;
    std::array<Variants, 3> bricks_by_damage;
    Variants rubble, stones, plants, flotsam, shrubs, trees, landmarks;
    const voxel::Model* tower;
};

}
