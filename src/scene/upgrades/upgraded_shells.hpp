#pragma once

#include "voxel_tanks/battle/events.hpp"

namespace vt::scene {

float height_of_hop(const battle::Shell& shell, float voxels_flown);
bool hops_on(const battle::State& state, const battle::ShellStopped& stopped);

}
