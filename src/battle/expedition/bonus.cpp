#include "voxel_tanks/battle/expedition/bonus.hpp"

#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::battle {

int accuracy_percent(const State& state) {
    const int fired = shells_fired_by_players(state);
    int hits = 0;
    for (const Loadout& loadout : state.loadouts) hits += loadout.tally.shots_that_hit;
    return fired == 0 ? 100 : 100 * hits / fired;
}

int lives_lost_in_level(const State& state) {
    int lost = 0;
    for (const Loadout& loadout : state.loadouts) lost += loadout.tally.lives_lost;
    return lost;
}

bool is_expedition_won(const State& state) {
    return !state.loadouts.empty() && state.level == expedition_levels && is_won(state.outcome);
}

LevelBonus level_bonus(const State& state, const Rules& rules) {
    const ExpeditionRules& expedition = rules.expedition.value();
    const Score weight = Score{state.level} * rules.score_factor;
    return {.cleared = weight * expedition.level_score,
            .accuracy = weight * expedition.accuracy_score * accuracy_percent(state) / 100,
            .unharmed = lives_lost_in_level(state) == 0 ? weight * expedition.unharmed_score : 0,
            .victory = is_expedition_won(state) ? Score{rules.score_factor} * expedition.victory_score : 0};
}

}
