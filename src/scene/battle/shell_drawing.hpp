#pragma once

#include "frame_state.hpp"

namespace vt::scene {

void draw_shell_shadows(SceneRenderer& renderer, const TankScene& scene, const FrameState& frame);
void draw_shells(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame);

}
