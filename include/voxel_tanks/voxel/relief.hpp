#pragma once

#include <cstdint>

#include "voxel_tanks/core/raster.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

struct Column {
    Colour top;
    Colour side;
    std::int16_t height = 0;
    std::int16_t shadow_height = 0;
};

using Relief = Raster<Column>;

inline constexpr int relief_margin = 6;

void emboss(Relief& relief, const Model& model, Pixel corner);
Bitmap bake_relief(const Relief& relief);

}
