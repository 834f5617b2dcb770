#pragma once

#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::scene {

voxel::Model puff_model(Puff kind, int radius);
Bitmap gauge_shape(Colour colour, float filled);
Bitmap beam_shape(Direction direction);
Bitmap glow_shape();
Bitmap scorch_shape();
Bitmap bubble_shape();

}
