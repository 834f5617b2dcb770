#pragma once

#include "voxel_tanks/core/graphics/colour.hpp"

namespace vt::scene::signal {

inline constexpr Colour danger = rgb(0xff3226);
inline constexpr Colour explosive = rgb(0xff8a1f);
inline constexpr Colour reward = rgb(0xffd83a);
inline constexpr Colour allowed = rgb(0x7dff6a);

}
