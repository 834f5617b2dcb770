#pragma once

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

void drive_tanks(State& state, const Rules& rules, const TankCommands& commands);
void collect_crates(State& state, const Rules& rules, Events& events);
void drop_crates(State& state, const Rules& rules, Events& events);
void fire_shells(State& state, const Rules& rules, const TankCommands& commands, Events& events);
void fly_shells(State& state, const Rules& rules, Events& events);
void respawn_players(State& state, const Rules& rules, Events& events);
void decide_outcome(State& state, const Rules& rules, Events& events);

void damage_wall(Field& field, const Rules& rules, Tile tile, int hits, Events& events);
void destroy_tank(State& state, const Rules& rules, Tank& victim, TankId by, Events& events);
void detonate(State& state, const Rules& rules, const Shell& shell, Events& events);

}
