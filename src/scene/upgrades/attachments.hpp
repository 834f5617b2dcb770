#pragma once

#include <vector>

#include "upgrade_looks.hpp"
#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::scene {

std::vector<const voxel::Model*> attachments_of(const TankScene& scene, const battle::State& state,
                                                const battle::Tank& tank, Mount mount);

}
