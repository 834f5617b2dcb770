#pragma once

#include <cstdint>
#include <vector>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::scene {

enum class Biome : std::uint8_t { meadow, desert, snow, ruins };

constexpr auto names_of(Biome) {
    return name_list("meadow", "desert", "snow", "ruins");
}

Biome biome_of_level(int level);

using Variants = std::vector<const voxel::Model*>;

struct Landscape {
    Landscape(const voxel::Library& library, Biome which);

    bool is_dark() const { return lamplight != black; }

    Biome biome;
    Colour ground, ground_light, ground_dark, speck, bank, cliff, footing, brick, stone;
    Colour shallows, water, deep, foam;
    Colour mud, mud_dark, mud_light, puddle, road;
    Colour daylight, lamplight, weather, dust, track, surroundings;
    std::array<Variants, 3> bricks_by_damage;
    Variants stones, plants, flotsam, scenery;
    const voxel::Model* tower;
};

}
