#pragma once

#include "frame_state.hpp"

namespace vt::scene {

FrameState frame_of(const TankScene& scene, const battle::State& state, float between_ticks);
void draw_ground_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_object_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_effect_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_overlay_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);

}
