#include "systems.hpp"
#include "voxel_tanks/battle/expedition/bonus.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::battle {
namespace {

Score score_for_victory(const State& state, const Rules& rules) {
    if (rules.expedition) return level_bonus(state, rules).total();
    return state.terms ? mission_score(state, rules) : state.time_bonus;
}

void declare_victory(State& state, const Rules& rules, Events& events) {
    state.outcome = Outcome::won;
    if (!state.terms) state.time_bonus = time_bonus(rules, state.level, enemy_count(state), state.elapsed);
    state.score += score_for_victory(state, rules);
    events.emplace_back(LevelCleared{state.score});
}

void cease_fire(State& state) {
    state.shells.clear();
    state.lobs.clear();
    for (Tank& tank : state.tanks) {
        tank.speed = 0;
        tank.wind_up.reset();
        tank.ability.begin(Activity::none);
    }
}

}

void pay_for_fallen_base(State& state, const Rules& rules, Events& events) {
    if (!rules.expedition || !state.terms || defeat_in(state) != Defeat::base) return;
    state.terms->objective = Objective::destroy;
    for (std::size_t player = 0; player < state.loadouts.size(); ++player) {
        if (state.tanks[player].lives > 1) --state.tanks[player].lives;
        ++state.loadouts[player].tally.lives_lost;
    }
    events.emplace_back(BaseForfeited{});
}

void decide_outcome(State& state, const Rules& rules, Events& events) {
    const bool cleared = is_objective_met(state, rules);
    const std::optional<Defeat> defeat = defeat_in(state);
    if (!cleared && !defeat) return;
    if (cleared) declare_victory(state, rules, events);
    if (!cleared || defeat == Defeat::lives)
        state.outcome = cleared ? Outcome::won_with_last_life : Outcome::lost;
    if (state.outcome != Outcome::won || is_expedition_won(state)) events.emplace_back(GameOver{state.score});
    cease_fire(state);
}

}
