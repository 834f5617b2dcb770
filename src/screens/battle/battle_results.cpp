#include "battle_results.hpp"

#include "../widgets/game_labels.hpp"

namespace vt::screens {
namespace {

Tally kills_in_level(const replay::BattleSession& session) {
    const battle::State& state = session.state();
    const int kills = enemy_count(state) - enemies_left(state);
    return {ui::Symbol::skull, "results.destroyed", kills, "",
            kills * kill_score(session.rules(), state.level)};
}

std::vector<Tally> tallies_of_run(const replay::BattleSession& session) {
    const battle::State& state = session.state();
    Tally kills = kills_in_level(session);
    for (int level = session.setup().first_level; level < state.level; ++level) {
        kills.count += enemy_count(state);
        kills.points += enemy_count(state) * kill_score(session.rules(), level);
    }
    const int cleared = state.level - session.setup().first_level + (is_won(state.outcome) ? 1 : 0);
    return {
        kills,
        {ui::Symbol::star, "results.levels", cleared, "", std::max<Score>(0, state.score - kills.points)}};
}

std::vector<Lives> lives_in_next_level(const replay::BattleSession& session) {
    const battle::Rules& rules = session.rules();
    std::vector<Lives> lives;
    for (const battle::Tank& player : players_in(session.state())) {
        const int regained = std::min(rules.lives_regained, rules.lives - player.lives);
        lives.push_back({player.lives + regained, rules.lives, regained});
    }
    return lives;
}

}

Results results_of(const replay::BattleSession& session) {
    constexpr auto endings =
        one_for_each<battle::Outcome>(Ending::finished, Ending::won, Ending::finished, Ending::lost);
    const battle::State& state = session.state();
    return {
        .ending = endings[index_of(state.outcome)],
        .whole_run = tallies_of_run(session),
        .last_level = {kills_in_level(session),
                       {ui::Symbol::clock, "results.time", 0, clock_text(state.elapsed), state.time_bonus}},
        .lives = lives_in_next_level(session)};
}

}
