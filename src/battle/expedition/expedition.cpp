#include "voxel_tanks/battle/expedition/expedition.hpp"

#include <algorithm>

#include "streams.hpp"
#include "voxel_tanks/battle/expedition/picks.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/core/bad_input.hpp"

namespace vt::battle {
namespace {

Speed expedition_enemy_speed(const ExpeditionSetup& setup, const Rules& rules, int level) {
    const Speed usual = rules.first_enemy_speed * level_spec_of(rules, level).speed_percent / 100;
    if (is_boss_level(level)) return usual;
    return std::min(rules.enemy_speed_limit, usual * tier_spec_of(setup, rules).speed_percent / 100);
}

State open_expedition_level(const ExpeditionSetup& setup, const Rules& rules, const Map& map, int level,
                            const std::vector<Loadout>& earlier) {
    State state = open_mission({.seed = seed_of(setup, ExpeditionStream::play, level)}, rules, map);
    state.level = level;
    state.enemy_speed = expedition_enemy_speed(setup, rules, level);
    for (const Loadout& carried : earlier) {
        const Seed seed =
            hash_combine(seed_of(setup, ExpeditionStream::offers, level), state.loadouts.size());
        state.loadouts.push_back({carried.build, level < expedition_levels
                                                     ? draw_offers(rules, carried.build, seed)
                                                     : std::vector<Upgrade>{}});
    }
    return state;
}

}

ExpeditionSetup setup_for(Tier tier, Seed seed, int players) {
    return {seed, difficulty_of(tier), players, tier};
}

ExpeditionSetup setup_for(Tier tier, Day day, int players) {
    return {static_cast<Seed>(number_of(day)), difficulty_of(tier), players, tier, day};
}

void require_consistent(const ExpeditionSetup& setup) {
    if (setup.difficulty != difficulty_of(setup.tier))
        throw BadInput("the difficulty is not that of the tier");
    if (setup.day && !is_real(*setup.day)) throw BadInput("the day is not a date");
    if (setup.day && setup.seed != setup_for(setup.tier, *setup.day).seed)
        throw BadInput("the seed is not that of the day");
}

int lives_regained_after(const ExpeditionSetup& setup, const Rules& rules, int level) {
    return tier_spec_of(setup, rules).regains_lives ? level_spec_of(rules, level).lives_regained : 0;
}

Map map_of_level(const ExpeditionSetup& setup, const Rules& rules, int level) {
    Map map =
        lay_out_level(plan_of_level(setup, rules, level), seed_of(setup, ExpeditionStream::maps, level));
    map.player_starts.resize(setup.players);
    return map;
}

State first_level(const ExpeditionSetup& setup, const Rules& rules, const Map& map) {
    State state = open_expedition_level(setup, rules, map, 1, std::vector<Loadout>(setup.players));
    for (const Tank& player : players_in(state))
        state.tank(player.id).lives = std::max(1, rules.lives - tier_spec_of(setup, rules).lives_withheld);
    return state;
}

State level_after(const State& cleared, const ExpeditionSetup& setup, const Rules& rules, const Map& map) {
    State state = open_expedition_level(setup, rules, map, cleared.level + 1, cleared.loadouts);
    const int regained = lives_regained_after(setup, rules, cleared.level);
    for (const Tank& player : players_in(cleared))
        state.tank(player.id).lives = std::clamp(player.lives + regained, 1, rules.lives);
    state.now = cleared.now;
    state.score = cleared.score;
    return state;
}

}
