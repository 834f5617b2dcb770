#pragma once

#include "voxel_tanks/defense/command.hpp"
#include "voxel_tanks/defense/events.hpp"

namespace vt::defense {

void obey_commands(State& state, const Rules& rules, const Commands& commands, Events& events);
void admit_attackers(State& state, Events& events);
void march_attackers(State& state, const Rules& rules);
void fire_towers(State& state, const Rules& rules, Events& events);
void collect_bounties(State& state, const Rules& rules, Events& events);
void storm_base(State& state, const Rules& rules, Events& events);
void decide_wave(State& state, const Rules& rules, Events& events);

}
