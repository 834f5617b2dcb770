#include "systems.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::battle {
namespace {

void declare_victory(State& state, const Rules& rules, Events& events) {
    state.outcome = Outcome::won;
    if (!state.terms) state.time_bonus = time_bonus(rules, state.level, enemy_count(state), state.elapsed);
    state.score += state.terms ? mission_score(state, rules) : state.time_bonus;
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

void decide_outcome(State& state, const Rules& rules, Events& events) {
    const bool cleared = is_objective_met(state, rules);
    const std::optional<Defeat> defeat = defeat_in(state);
    if (!cleared && !defeat) return;
    if (cleared) declare_victory(state, rules, events);
    if (!cleared || defeat == Defeat::lives) {
        state.outcome = cleared ? Outcome::won_with_last_life : Outcome::lost;
        events.emplace_back(GameOver{state.score});
    }
    cease_fire(state);
}

}
