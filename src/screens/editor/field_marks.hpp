#pragma once

#include "voxel_tanks/scene/stage.hpp"
#include "voxel_tanks/screens/context.hpp"
#include "voxel_tanks/screens/editor/easel.hpp"
#include "voxel_tanks/screens/editor/review.hpp"

namespace vt::screens::editor {

void draw_grid(ui::DrawList& list, const scene::Camera& camera);
void draw_cut_off_ground(ui::DrawList& list, const scene::Camera& camera, const Review& review);
void stand_starts(scene::Stage& stage, const Context& context, const Review& review);
void draw_added_starts(scene::Stage& stage, const Context& context, const Review& review);
void draw_start_warnings(ui::DrawList& list, const scene::Camera& camera, const Review& review);
void draw_mirror_axes(ui::DrawList& list, const scene::Camera& camera, Mirror mirror);
void draw_cursor(ui::DrawList& list, const scene::Camera& camera, const Easel& easel);
void draw_stroke_size(ui::DrawList& list, const scene::Camera& camera, const Stroke& stroke);

}
