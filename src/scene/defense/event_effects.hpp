#pragma once

#include "voxel_tanks/scene/defense/defense_scene.hpp"

namespace vt::scene {

void play_effects_for(DefenseScene& scene, const defense::State& state, const defense::Event& event);

}
