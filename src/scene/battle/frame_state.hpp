#pragma once

#include "voxel_tanks/scene/battle/battle_scene.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {

struct FrameState {
    const battle::State& state;
    float between_ticks;
    float seconds;

    Vec3 position_of(const TankPose& pose) const {
        return pose.before + (pose.now - pose.before) * between_ticks;
    }
    float bob(float rate, float height) const { return around(seconds * rate, height).x; }
    bool has_two_players() const { return players_in(state).size() > 1; }
};

inline float heat_of(const battle::Tank& tank, const battle::Rules& rules) {
    if (tank.ability.activity == battle::Activity::preparing)
        return std::min(1.0F, share_of(tank.ability.elapsed, std::max(one_tick, tank.ability.duration)));
    return std::min(1.0F, share_of(tank.wind_up.value_or(Ticks::zero()),
                                   std::max(rules.wind_up, spec_of(rules, tank).least_wind_up)));
}

inline Colour tracer_colour(const TankScene& scene, const battle::State& state, const battle::Shell& shell) {
    const battle::Tank& owner = state.tank(shell.owner);
    const bool is_upgraded = index_of(shell.owner) < state.loadouts.size();
    if (shell.blast_radius > 0 && !is_upgraded) return signal::explosive;
    return owner.side() == battle::Side::enemies ? signal::danger : scene.view_settings.colour_of(owner);
}

}
