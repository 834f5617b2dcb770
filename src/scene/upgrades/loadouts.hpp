#pragma once

#include "voxel_tanks/battle/state.hpp"

namespace vt::scene {

const battle::Loadout* loadout_for(const battle::State& state, battle::TankId tank);
const battle::UpgradeSpec* held_spec(const battle::State& state, const battle::Rules& rules,
                                     battle::TankId tank, battle::Upgrade upgrade);
float charge_of(const battle::State& state, const battle::Rules& rules, const battle::Tank& tank);
int plates_left(const battle::State& state, const battle::Rules& rules, const battle::Tank& tank);

}
