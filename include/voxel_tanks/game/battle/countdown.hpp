#pragma once

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::game {

inline constexpr Tile middle_of_field{field_tiles / 2, field_tiles / 2};

Tile place_clear_of_tanks(const battle::State& state);
void draw_count(ui::DrawList& list, const scene::Camera& camera, Tile place, int count);
void draw_countdown(ui::DrawList& list, const scene::Camera& camera, const ui::Texts& texts,
                    const battle::State& state);

}
