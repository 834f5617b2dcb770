#pragma once

#include "voxel_tanks/scene/battle_presenter.hpp"

namespace vt::scene {

inline constexpr float gun_height = 6;
inline constexpr float muzzle_reach = 14;
inline constexpr Ticks crate_fall{20};

struct Moment {
    const battle::State& state;
    float between_ticks;
    float seconds;

    Spot place_of(const TankPose& pose) const {
        return pose.before + (pose.now - pose.before) * between_ticks;
    }
};

void react_to(BattleScene& scene, const battle::State& state, const battle::Event& event);

void draw_ground_markers(Stage& stage, BattleScene& scene, const Moment& moment);
void draw_overhead_markers(Stage& stage, BattleScene& scene, const Moment& moment);

}
