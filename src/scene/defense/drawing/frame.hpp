#pragma once

#include "voxel_tanks/scene/defense/defense_scene.hpp"

namespace vt::scene {

struct DefenseFrame {
    ModelRenderer& renderer;
    DefenseScene& scene;
    const defense::State& state;
    const PlacementState& placement;
    float ticks_back;
    float seconds;
};

}
