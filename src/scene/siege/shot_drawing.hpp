#pragma once

#include "voxel_tanks/scene/common/model_renderer.hpp"
#include "voxel_tanks/scene/siege/shot_highlight.hpp"

namespace vt::scene {

void draw_dimming(ModelRenderer& renderer, const ShotHighlight& shot, Rect window);
void draw_beam(ModelRenderer& renderer, const ShotHighlight& shot);
void draw_shot_figures(ModelRenderer& renderer, const ShotHighlight& shot, bool full_motion);

}
