#pragma once

#include <array>

#include "volume.hpp"

namespace vt::voxel {

struct Side {
    Cell normal;
    Cell first_edge;
    Cell second_edge;

    constexpr bool is_top() const { return normal.z > 0; }
};

inline constexpr Side top_side{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}};

using CornerLights = std::array<Light, 4>;

float openness_at(const Volume& volume, Cell open_cell, const Side& side);
Light side_shade(const Side& side, float turns);
CornerLights light_on(const Volume& volume, const Lighting& lighting, Cell voxel, const Side& side,
                      Light shade);
float haze_at(const Haze& haze, Cell cell);

}
