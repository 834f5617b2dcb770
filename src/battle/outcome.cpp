#include "systems.hpp"

namespace vt::battle {

void decide_outcome(State& state, const Rules& rules, Events& events) {
    const bool cleared = enemies_left(state) == 0;
    const bool out_of_lives =
        std::ranges::none_of(players_in(state), [](const Tank& player) { return player.lives > 0; });
    if (!cleared && !out_of_lives) return;
    if (cleared) {
        state.time_bonus = time_bonus(rules, state.level, enemy_count(state), state.elapsed);
        state.score += state.time_bonus;
        state.outcome = Outcome::won;
        events.emplace_back(LevelCleared{state.score});
    }
    if (out_of_lives) {
        state.outcome = cleared ? Outcome::won_with_last_life : Outcome::lost;
        events.emplace_back(GameOver{state.score});
    }
    state.shells.clear();
    for (Tank& tank : state.tanks) {
        tank.speed = 0;
        tank.wind_up.reset();
    }
}

}
