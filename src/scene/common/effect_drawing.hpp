#pragma once

#include "voxel_tanks/scene/common/effects.hpp"

namespace vt::scene {

void draw_ground_decals(SceneRenderer& renderer, Sprites& sprites, const Effects& effects);
void draw_particles(SceneRenderer& renderer, Sprites& sprites, const Effects& effects, float between_ticks);
void draw_debris_and_smoke(SceneRenderer& renderer, Sprites& sprites, const Effects& effects,
                           float between_ticks);
void draw_floating_texts(SceneRenderer& renderer, const Effects& effects);

}
