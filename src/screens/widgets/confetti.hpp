#pragma once

#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

inline constexpr Ticks confetti_time = ticks(3500ms);

void add_confetti(ui::Widgets& widgets, Rect window, Ticks since_thrown);

}
