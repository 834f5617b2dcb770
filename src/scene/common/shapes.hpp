#pragma once

#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::scene {

voxel::Model puff_model(SmokeShade shade, int radius);
Bitmap reload_ring_shape(Colour colour, float filled);
Bitmap headlight_shape(Direction direction);
Bitmap glow_shape();
Bitmap scorch_shape();
Bitmap bubble_shape();

}
