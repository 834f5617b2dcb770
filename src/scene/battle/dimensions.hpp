#pragma once

#include "voxel_tanks/core/ticks.hpp"

namespace vt::scene {

inline constexpr float gun_height = 6;
inline constexpr float muzzle_reach = 14;
inline constexpr Ticks crate_fall_time{20};

}
