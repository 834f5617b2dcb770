#pragma once

#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

ScreenPointer maps_screen(Context& context);
ScreenPointer map_choice_screen(Context& context);
Picture thumbnail_of(const battle::Map& map, int side_in_pixels);

}
