#pragma once

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

Events step(State& state, const Rules& rules, const TankCommands& commands);

}
