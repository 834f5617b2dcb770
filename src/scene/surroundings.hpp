#pragma once

#include "voxel_tanks/scene/landscape.hpp"
#include "voxel_tanks/scene/sprites.hpp"
#include "voxel_tanks/scene/stage.hpp"

namespace vt::scene {

inline constexpr int outskirts_tiles = 15;

Bitmap outskirts_pattern(Sprites& sprites, const Landscape& landscape);
void draw_motes(Stage& stage, const Landscape& landscape, float seconds);

}
