#pragma once

#include "voxel_tanks/scene/battle/presenter.hpp"

namespace vt::scene {

inline constexpr float gun_height = 6;
inline constexpr float muzzle_reach = 14;
inline constexpr Ticks crate_fall{20};

struct FrameState {
    const battle::State& state;
    float between_ticks;
    float seconds;

    Vec3 place_of(const TankPose& pose) const {
        return pose.before + (pose.now - pose.before) * between_ticks;
    }
};

void play_effects_for(BattleScene& scene, const battle::State& state, const battle::Event& event);

void draw_ground_markers(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame);
void draw_overhead_markers(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame);

}
