#pragma once

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

void run_field(State& state, const Rules& rules, const TankCommands& commands, Events& events);
void run_over(State& state, const Rules& rules, TankId tank, Events& events);
Events step(State& state, const Rules& rules, const TankCommands& commands);

}
