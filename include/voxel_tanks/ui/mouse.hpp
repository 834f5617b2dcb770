#pragma once

#include "voxel_tanks/ui/input.hpp"

namespace vt::ui {

inline constexpr PointerId first_mouse_button{-1};
inline constexpr PointerId second_mouse_button{-2};

}
