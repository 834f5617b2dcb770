#pragma once

#include "../frame_state.hpp"

namespace vt::scene {

void draw_ground_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_overhead_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);

}
