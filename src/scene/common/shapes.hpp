#pragma once

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::scene {

Bitmap reload_ring_shape(Colour colour, float filled);
Bitmap headlight_shape(Direction direction);
Bitmap glow_shape();
Bitmap scorch_shape();
Bitmap bubble_shape();

}
