#pragma once

#include "frame_state.hpp"

namespace vt::scene {

void draw_hazard_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_things(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_lobs(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_mission_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);

}
