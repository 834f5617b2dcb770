#pragma once

#include "voxel_tanks/defense/events.hpp"

namespace vt::defense {

int mines_of(const State& state, std::optional<PadId> pad);
void lay_mine(State& state, std::optional<PadId> pad, Length place, Health damage, Events& events);
void light_fire(State& state, std::optional<PadId> pad, Length place, Health damage);
std::optional<Length> place_for_mine(const State& state, Point tower, Length reach);

}
