#pragma once

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/scene/terrain/landscape.hpp"

namespace vt::scene {

void draw_weather_particles(SceneRenderer& renderer, const Landscape& landscape, float seconds);

}
