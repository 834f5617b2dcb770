#pragma once

#include "../battle/frame_state.hpp"

namespace vt::scene {

void draw_upgrades_on_ground(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_upgrades_overhead(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);

}
