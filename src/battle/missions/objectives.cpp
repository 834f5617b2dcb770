#include "voxel_tanks/battle/missions/objectives.hpp"

#include "voxel_tanks/battle/bosses.hpp"

namespace vt::battle {
namespace {

bool has_reached_exit(const State& state) {
    return std::ranges::any_of(state.things, [&](const Thing& thing) {
        return thing.kind == ThingKind::exit &&
               std::ranges::any_of(players_in(state), [&](const Tank& player) {
                   return player.alive && hull_covers(player, hull_centre(thing.spot), tile_length);
               });
    });
}

bool has_spent_ration(const State& state) {
    const auto is_ours = [&](const Shell& shell) { return state.tank(shell.owner).side() == Side::players; };
    const auto is_burning = [](const Thing& thing) { return thing.fuse.has_value(); };
    return state.terms->ration > 0 && shells_left(state) == 0 && state.terms->objective != Objective::exit &&
           state.lobs.empty() && std::ranges::none_of(state.shells, is_ours) &&
           std::ranges::none_of(state.things, is_burning);
}

}

const Tank* boss_in(const State& state, const Rules& rules) {
    const auto boss =
        std::ranges::find_if(state.tanks, [&](const Tank& tank) { return spec_of(rules, tank).is_boss(); });
    return boss == state.tanks.end() ? nullptr : &*boss;
}

int shells_fired_by_players(const State& state) {
    int fired = 0;
    for (const Tank& player : players_in(state)) fired += player.shots_fired;
    return fired;
}

std::optional<int> shells_left(const State& state) {
    if (!state.terms || !state.terms->ration) return std::nullopt;
    return std::max(0, *state.terms->ration - shells_fired_by_players(state));
}

bool is_within_par(const State& state) {
    if (!state.terms) return false;
    const Par par = state.terms->par;
    return (par.unit == ParUnit::seconds ? state.elapsed / 1s : shells_fired_by_players(state)) <= par.limit;
}

bool is_objective_met(const State& state, const Rules& rules) {
    if (!state.terms) return enemies_left(state) == 0;
    if (state.terms->objective == Objective::exit) return has_reached_exit(state);
    if (state.terms->objective == Objective::depots) return count_of_things(state, ThingKind::depot) == 0;
    if (defeat_in(state) == Defeat::base) return false;
    const Tank* boss = boss_in(state, rules);
    return boss != nullptr ? boss->lives == 0 : enemies_left(state) == 0;
}

std::optional<Defeat> defeat_in(const State& state) {
    if (state.terms && state.terms->objective == Objective::defend &&
        count_of_things(state, ThingKind::base) == 0)
        return Defeat::base;
    if (std::ranges::none_of(players_in(state), [](const Tank& player) { return player.lives > 0; }))
        return Defeat::lives;
    return state.terms && has_spent_ration(state) ? std::optional{Defeat::shells} : std::nullopt;
}

Stars stars_of(const State& state, const Rules& rules) {
    if (!is_won(state.outcome)) return {};
    return {true,
            std::ranges::all_of(players_in(state),
                                [&](const Tank& player) { return player.lives == rules.lives; }),
            is_within_par(state)};
}

Score mission_score(const State& state, const Rules& rules) {
    const int for_a_star = rules.missions.star_score;
    return Score{stars_of(state, rules).count()} * for_a_star +
           std::max(0, for_a_star - 1 - state.elapsed.count());
}

int stars_in_score(const Rules& rules, Score score) {
    return static_cast<int>(std::min<Score>(most_stars, score / rules.missions.star_score));
}

}
