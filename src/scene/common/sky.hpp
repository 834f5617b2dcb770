#pragma once

#include <span>

#include "voxel_tanks/scene/common/model_renderer.hpp"

namespace vt::scene {

struct Cloud {
    std::string_view model;
    voxel::Vec2 on_screen;
    float sway_rate;
};

void draw_sky(SceneRenderer& renderer, Rect window, float opacity = 1);
void draw_clouds(ModelRenderer& renderer, std::span<const Cloud> clouds, float seconds);

}
