#include "loadouts.hpp"

#include <algorithm>

#include "voxel_tanks/core/graphics/easing.hpp"

namespace vt::scene {

const battle::Loadout* loadout_for(const battle::State& state, battle::TankId tank) {
    return index_of(tank) < state.loadouts.size() ? &state.loadouts[index_of(tank)] : nullptr;
}

const battle::UpgradeSpec* held_spec(const battle::State& state, const battle::Rules& rules,
                                     battle::TankId tank, battle::Upgrade upgrade) {
    const int rank = rank_of(state, tank, upgrade);
    return rank > 0 ? &spec_of(rules, battle::HeldUpgrade{upgrade, rank}) : nullptr;
}

float charge_of(const battle::State& state, const battle::Rules& rules, const battle::Tank& tank) {
    const battle::UpgradeSpec* patience = held_spec(state, rules, tank.id, battle::Upgrade::patience);
    if (patience == nullptr) return 0;
    return std::min(1.0F, share_of(state.loadouts[index_of(tank.id)].loaded_for, patience->time));
}

int plates_left(const battle::State& state, const battle::Rules& rules, const battle::Tank& tank) {
    const battle::UpgradeSpec* plating = held_spec(state, rules, tank.id, battle::Upgrade::plating);
    return plating == nullptr ? 0 : plating->count - state.loadouts[index_of(tank.id)].hits_absorbed;
}

}
