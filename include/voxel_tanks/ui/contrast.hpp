#pragma once

#include "voxel_tanks/core/graphics/colour.hpp"

namespace vt::ui {

bool stands_out_on(Colour background, Colour colour);
Colour ink_on(Colour background);
Colour legible_on(Colour background, Colour wanted);

}
