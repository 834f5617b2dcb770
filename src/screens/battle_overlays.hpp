#pragma once

#include "voxel_tanks/scene/stage.hpp"
#include "voxel_tanks/screens/context.hpp"
#include "voxel_tanks/ui/driving.hpp"

namespace vt::screens {

void draw_countdown(ui::DrawList& list, const Context& context, const scene::Camera& camera,
                    const battle::State& state);
void draw_stick(ui::DrawList& list, const Context& context, const ui::Stick& stick);

}
