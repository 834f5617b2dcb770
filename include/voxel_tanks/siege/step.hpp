#pragma once

#include "voxel_tanks/siege/command.hpp"
#include "voxel_tanks/siege/events.hpp"

namespace vt::siege {

Events step(State& state, const Rules& rules, const Commands& commands);

}
