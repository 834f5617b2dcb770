#pragma once

#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/scene/common/scene_renderer.hpp"

namespace vt::scene {

inline constexpr float pad_half_side = 11;
inline constexpr float pad_height = 3;

inline Vec3 pad_position(const defense::Pad& pad) {
    return position_of(centre_of(pad.cell));
}

inline Vec3 pad_position(const defense::State& state, defense::PadId pad) {
    return pad_position(state.build_state.pad(pad));
}

inline Vec3 gate_position(const defense::State& state) {
    return position_of(state.road.point_at(0));
}

inline Vec3 base_position(const defense::State& state) {
    return position_of(state.road.point_at(state.road.length()));
}

}
