#pragma once

#include "voxel_tanks/defense/events.hpp"

namespace vt::defense {

void admit_attackers(State& state, Events& events);
void march_attackers(State& state, const Rules& rules);
void fire_towers(State& state, const Rules& rules, Events& events);

}
