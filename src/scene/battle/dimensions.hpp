#pragma once

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/scene/common/camera.hpp"

namespace vt::scene {

inline constexpr float gun_height = 6.5F;
inline constexpr float muzzle_reach = 13;
inline constexpr Ticks crate_fall_time{20};

constexpr float muzzle_reach_of(const battle::Tank& tank) {
    return muzzle_reach + in_voxels(battle::overhang_of(tank.size));
}

}
