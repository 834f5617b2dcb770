#pragma once

#include "voxel_tanks/scene/defense/art.hpp"
#include "voxel_tanks/siege/state.hpp"

namespace vt::scene {

inline Colour charge_colour_of(defense::TowerKind kind) {
    constexpr float whiteness = 0.2F;
    return mixed(colour_of(kind), white, whiteness);
}

inline Colour charge_colour_on(const siege::State& state, defense::PadId pad) {
    return charge_colour_of(state.site.build_state.pad(pad).tower.value_or(defense::Tower{}).kind);
}

}
