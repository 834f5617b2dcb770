#pragma once

#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/ui/layout.hpp"

namespace vt::screens {

ui::Element seat_lines(const game::Services& services);

}
