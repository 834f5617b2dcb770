#pragma once

#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::scene {

struct FrameState {
    const battle::State& state;
    float between_ticks;
    float seconds;

    Vec3 position_of(const TankPose& pose) const {
        return pose.before + (pose.now - pose.before) * between_ticks;
    }
};

void draw_ground_markers(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame);
void draw_overhead_markers(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame);

}
