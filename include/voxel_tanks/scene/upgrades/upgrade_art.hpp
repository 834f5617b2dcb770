#pragma once

#include "voxel_tanks/battle/upgrades/upgrade.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::scene {

inline constexpr Colour tar_colour = rgb(0x3a2a28);

Colour family_colour(battle::Upgrade upgrade);
StyledModel upgrade_pose(const voxel::Library& library, battle::Upgrade upgrade);
const voxel::Model& attachment_model(const voxel::Library& library, battle::HeldUpgrade upgrade);
void check_upgrade_art(const voxel::Library& library);

}
