#pragma once

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

struct Hit {
    TankId by{};
    Cause cause = Cause::shell;
};

struct Blast {
    Point at;
    int radius = 0;
    TankId by{};
    Cause cause = Cause::blast;
};

enum class Force : std::uint8_t { light, heavy };

void damage_wall(Field& field, const Rules& rules, Tile tile, int hits, Events& events);
void crush_walls_under(Field& field, const Rules& rules, const Tank& tank, Events& events);
void hit_tank(State& state, const Rules& rules, Tank& struck, Hit hit, Events& events);
void run_over_tanks(State& state, const Rules& rules, const Tank& heavy, Events& events);
void hit_thing(State& state, const Rules& rules, Thing& thing, Hit hit, Force force, Events& events);
void detonate(State& state, const Rules& rules, const Blast& blast, Events& events);

}
