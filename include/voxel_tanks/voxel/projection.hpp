#pragma once

#include "voxel_tanks/core/graphics/colour.hpp"

namespace vt::voxel {

inline constexpr int voxels_per_tile = 10;
inline constexpr int top_pixels = 3;
inline constexpr int front_pixels = 2;
inline constexpr float rise_per_voxel = float{front_pixels} / top_pixels;

inline constexpr Light front_light{0.58F, 0.58F, 0.70F};
inline constexpr Light shadow_light{0.62F, 0.66F, 0.80F};
inline constexpr Colour shadow_colour = faded(rgb(0x0c1238), 0.36F);
inline constexpr float shadow_east = 0.6F;
inline constexpr float shadow_south = 0.4F;
inline constexpr float corner_darkening = 0.055F;
inline constexpr float rim_brightening = 1.16F;

}
