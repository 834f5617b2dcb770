#pragma once
#include <vector>

#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

std::vector<Upgrade> draw_offers(const Rules& rules, const Build& build, Seed seed);
bool awaits_picks(const State& state);
bool can_pick(const Loadout& loadout, const Pick& pick);
Build build_after(Build build, const Pick& pick);

}
