#pragma once

#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

Ticks warning_time(const State& state, const Rules& rules, Length to_drive_clear);
Ticks fuse_time(const State& state, const Rules& rules, Tile spot);
bool deflects(const Rules& rules, const Tank& tank, Direction shell);
Length charge_range(const State& state, const Tank& tank);
bool is_announced(const Rules& rules, const Tank& tank);
bool can_build_on(const State& state, Tile tile);

}
