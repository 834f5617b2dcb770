#pragma once

#include <cstdint>

#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

struct Column {
    Colour top;
    Colour side;
    std::int16_t height = 0;
    std::int16_t shadow_height = 0;
};

using HeightMap = Raster<Column>;

inline constexpr int height_map_margin = 6;

void stamp_model(HeightMap& height_map, const Model& model, Pixel corner);
Bitmap bake_height_map(const HeightMap& height_map);

}
