#pragma once

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

void use_upgrades(State& state, const Rules& rules, const TankCommands& commands, Events& events);
void drive_tanks(State& state, const Rules& rules, const TankCommands& commands, Events& events);
void use_abilities(State& state, const Rules& rules, const TankCommands& commands, Events& events);
void collect_crates(State& state, const Rules& rules, Events& events);
void drop_crates(State& state, const Rules& rules, Events& events);
void fire_shells(State& state, const Rules& rules, const TankCommands& commands, Events& events);
void move_shells(State& state, const Rules& rules, Events& events);
void remove_spent_shells(State& state);
void land_lobs(State& state, const Rules& rules, Events& events);
void update_things(State& state, const Rules& rules, Events& events);
void respawn_players(State& state, const Rules& rules, Events& events);
void bring_reinforcements(State& state, const Rules& rules, Events& events);
void pay_for_fallen_base(State& state, const Rules& rules, Events& events);
void take_picks(State& state, const TankCommands& commands, Events& events);
void decide_outcome(State& state, const Rules& rules, Events& events);

Length room_before_terrain(const TerrainGrid& terrain, const Tank& tank, Direction direction);
void start_wind_up(Tank& tank, Events& events);
void launch_shell(State& state, const Rules& rules, Tank& tank, Events& events);

}
