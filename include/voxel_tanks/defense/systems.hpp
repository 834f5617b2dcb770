#pragma once

#include "voxel_tanks/defense/command.hpp"
#include "voxel_tanks/defense/events.hpp"

namespace vt::defense {

void execute_commands(State& state, const Rules& rules, const Commands& commands, Events& events);
void spawn_attackers(State& state, Events& events);
void move_attackers(State& state, const Rules& rules);
void fire_towers(State& state, const Rules& rules, Events& events);
void trigger_hazards(State& state, const Rules& rules, Events& events);
void collect_bounties(State& state, const Rules& rules, Events& events);
void damage_base(State& state, const Rules& rules, Events& events);
void decide_wave(State& state, const Rules& rules, Events& events);

}
