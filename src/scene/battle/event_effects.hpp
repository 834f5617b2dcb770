#pragma once

#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::scene {

void play_continuous_effects(TankScene& scene, const battle::State& state);
void play_effects_for(TankScene& scene, const battle::State& state, const battle::Event& event);

}
