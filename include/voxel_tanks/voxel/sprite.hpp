#pragma once

#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/voxel/diorama.hpp"

namespace vt::voxel {

inline constexpr Colour shadow_colour = faded(rgb(0x0c1238), 0.45F);
inline constexpr Colour outline_colour = rgb(0x15142a);

struct BakeOptions {
    View view = View::field;
    float pixels_per_voxel = 4;
    float turns = 0;
    int outline = 0;
    bool casts_shadow = false;
    Lighting lighting;
    std::optional<Lamp> lamp;
};

struct Sprite {
    Picture picture;
    Pixel origin;
};

Sprite bake(const Model& model, const BakeOptions& options);

}
