#pragma once

#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/editor/map_document.hpp"
#include "voxel_tanks/scene/common/scene_renderer.hpp"

namespace vt::screens {

void draw_grid(ui::DrawList& list, const scene::Camera& camera, Biome biome);
void draw_cut_off_ground(ui::DrawList& list, const scene::Camera& camera, const editor::MapCheck& check);
void draw_close_up_frame(ui::DrawList& list, const scene::Camera& whole);
void draw_scroll_bars(ui::DrawList& list, const scene::Camera& camera);
void draw_start_warnings(ui::DrawList& list, const scene::Camera& camera, const editor::MapCheck& check);
void draw_mirror_axes(ui::DrawList& list, const scene::Camera& camera, editor::Mirror mirror);
void draw_cursor(ui::DrawList& list, const scene::Camera& camera, const editor::MapDocument& document);
void draw_stroke_size(ui::DrawList& list, const scene::Camera& camera, const editor::Stroke& stroke);

}
