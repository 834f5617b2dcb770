#pragma once

#include "voxel_tanks/core/ticks.hpp"

namespace vt::scene {

inline constexpr float gun_height = 6.5F;
inline constexpr float muzzle_reach = 13;
inline constexpr Ticks crate_fall_time{20};

}
