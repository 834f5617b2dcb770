#pragma once

#include "support/played_games.hpp"

namespace vt {

inline replay::Save<replay::ExpeditionMatch> wildest_expedition() {
    using enum battle::Upgrade;
    constexpr int crowded_level = 11;
    test::ScriptedPlayer<replay::ExpeditionMatch> expert(setup_for(battle::first_tier, Seed{1}));
    auto save =
        expert.play_until([](const battle::State& state) { return state.level == crowded_level; }).save();
    battle::State& state = save.snapshot.state;
    state.loadouts.front().build = {{ricochet, 2}, {fork, 2},    {twin, 2},
                                    {tail_gun, 2}, {breaker, 2}, {tar, 2}};
    for (battle::Tank& tank : state.tanks) {
        tank.respawn = Ticks::zero();
        tank.shield = 1min;
    }
    return save;
}

}
