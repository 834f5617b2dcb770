#pragma once

#include <cstdint>
#include <vector>

#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::scene {

enum class Mount : std::uint8_t { hull, turret };

std::vector<const voxel::Model*> attachments_of(const TankScene& scene, const battle::State& state,
                                                const battle::Tank& tank, Mount mount);

}
