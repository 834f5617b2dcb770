#pragma once

#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/voxel/model.hpp"
#include "voxel_tanks/voxel/projection.hpp"

namespace vt::voxel {

struct BakeOptions {
    float turns = 0;
    int pixels_per_voxel = top_pixels;
    int outline = 0;
    bool casts_shadow = false;
    bool joins_north = false;
    bool joins_west = false;
};

struct Sprite {
    Picture picture;
    Pixel origin;
};

Sprite bake(const Model& model, const BakeOptions& options);

}
