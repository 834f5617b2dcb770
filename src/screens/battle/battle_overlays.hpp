#pragma once

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/ui/driving.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

void draw_countdown(ui::DrawList& list, const Context& context, const scene::Camera& camera,
                    const battle::State& state);
void add_stick(ui::Widgets& widgets, const Context& context, const ui::Stick& stick);

}
