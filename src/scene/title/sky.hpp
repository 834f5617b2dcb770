#pragma once

#include "voxel_tanks/scene/common/model_renderer.hpp"

namespace vt::scene {

void draw_sky(SceneRenderer& renderer, Rect window, float opacity = 1);
void draw_clouds(ModelRenderer& renderer, float seconds);

}
