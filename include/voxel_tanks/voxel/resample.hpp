#pragma once

#include "voxel_tanks/core/graphics/raster.hpp"

namespace vt::voxel {

Bitmap resampled(const Bitmap& source, Size size, Colour tint = white);
Bitmap cropped(const Bitmap& source, Rect part);
void overlay(Bitmap& ground, const Bitmap& picture, Pixel corner);

}
