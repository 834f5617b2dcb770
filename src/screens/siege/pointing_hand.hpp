#pragma once

#include "voxel_tanks/game/siege/siege_tutorial.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

void add_pointing_hand(ui::Widgets& widgets, const game::Services& services, const game::Lesson& lesson,
                       ui::Device device, const scene::Camera& camera, Ticks clock);

}
