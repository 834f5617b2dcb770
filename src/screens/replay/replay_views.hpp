#pragma once

#include "voxel_tanks/game/battle/battle_view.hpp"
#include "voxel_tanks/game/defense/defense_view.hpp"
#include "voxel_tanks/game/siege/siege_view.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

template <replay::Match M>
struct ReplayView;

template <replay::Match M>
    requires std::derived_from<M, replay::TankMatch>
struct ReplayView<M> : game::BattleView {
    static constexpr int fastest = 8;
    static sound::Music music_for(const battle::State& state) { return scene::music_for(state); }

    ReplayView(Context& context, const replay::Recording<M>& recording, const battle::State&)
        : BattleView(context.services, context.outputs, recording.rules, game::gap_between_like_sounds) {}

    static float interpolation(float between_ticks, int) { return between_ticks; }
};

template <>
struct ReplayView<replay::SiegeMatch> : game::SiegeView {
    static constexpr int fastest = 32;
    static sound::Music music_for(const siege::State&) { return sound::Music::siege; }

    ReplayView(Context& context, const replay::Recording<replay::SiegeMatch>& recording,
               const siege::State& state)
        : SiegeView(context.services, context.outputs, state, recording.rules) {}

    static float interpolation(float between_ticks, int speed) { return (1 - between_ticks) * real(speed); }
};

template <>
struct ReplayView<replay::DefenseMatch> : game::DefenseView {
    static constexpr int fastest = 32;
    static sound::Music music_for(const defense::State&) { return sound::Music::defense; }

    ReplayView(Context& context, const replay::Recording<replay::DefenseMatch>& recording,
               const defense::State& state)
        : DefenseView(context.services, context.outputs, state, recording.rules, recording.setup.seed) {}

    static float interpolation(float between_ticks, int speed) { return (1 - between_ticks) * real(speed); }
};

}
