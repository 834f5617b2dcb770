#pragma once

#include "voxel_tanks/defense/events.hpp"

namespace vt::defense {

Events step(State& state, const Rules& rules, const Commands& commands);

}
