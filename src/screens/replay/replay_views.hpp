#pragma once

#include "voxel_tanks/game/battle_view.hpp"
#include "voxel_tanks/game/defense_view.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

template <replay::Match M>
struct ReplayView;

template <>
struct ReplayView<replay::BattleMatch> : game::BattleView {
    static constexpr int fastest = 8;
    static constexpr sound::Music music = sound::Music::battle;

    ReplayView(Context& context, const replay::Recording<replay::BattleMatch>& recording,
               const battle::State&)
        : BattleView(context.services, context.outputs, recording.rules, game::gap_between_like_sounds) {}

    static float interpolation(float between_ticks, int) { return between_ticks; }
};

template <>
struct ReplayView<replay::DefenseMatch> : game::DefenseView {
    static constexpr int fastest = 32;
    static constexpr sound::Music music = sound::Music::defense;

    ReplayView(Context& context, const replay::Recording<replay::DefenseMatch>& recording,
               const defense::State& state)
        : DefenseView(context.services, context.outputs, state, recording.rules, recording.setup.seed) {}

    static float interpolation(float between_ticks, int speed) { return (1 - between_ticks) * real(speed); }
};

}
