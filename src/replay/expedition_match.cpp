#include "voxel_tanks/replay/expedition_match.hpp"

#include <algorithm>

#include "voxel_tanks/battle/expedition/bonus.hpp"
#include "voxel_tanks/battle/expedition/picks.hpp"

namespace vt::replay {

bool ExpeditionMatch::is_playing() const {
    return TankMatch::is_playing() || awaits_picks(state);
}

bool ExpeditionMatch::awaits_next_map() const {
    return state.outcome == battle::Outcome::won && state.level < battle::expedition_levels &&
           !awaits_picks(state);
}

void ExpeditionMatch::start_next_level(const Setup& setup, const Rules& rules, const Map& map) {
    *this = {opening_with(level_after(state, setup, rules, map)), route()};
}

RunClaim ExpeditionMatch::claim() const {
    RunClaim claim{is_expedition_won(state)};
    for (const battle::Loadout& loadout : state.loadouts)
        for (const battle::HeldUpgrade held : loadout.build) claim.upgrades.push_back(held.kind);
    return claim;
}

std::vector<LevelReport> ExpeditionMatch::route() const {
    LevelReport current{state.elapsed, lives_lost_in_level(state)};
    for (const battle::Loadout& loadout : state.loadouts)
        current.most_kills_of_a_shot =
            std::max(current.most_kills_of_a_shot, loadout.tally.most_kills_of_a_shot);
    std::vector<LevelReport> levels = earlier_levels;
    levels.push_back(current);
    return levels;
}

Seed ExpeditionMatch::checksum(ChecksumVersion version) const {
    Seed sum = with_mission_parts(TankMatch::checksum(version));
    for (const battle::Loadout& loadout : state.loadouts) {
        sum = hash_combine(sum, loadout.offers.size(), loadout.duds.size(), loadout.hits_absorbed,
                           loadout.tally.shots_that_hit);
        for (const battle::HeldUpgrade held : loadout.build) sum = hash_combine(sum, held.kind, held.rank);
    }
    return sum;
}

ExpeditionMatch::Input ExpeditionMatch::Bots::input(const ExpeditionMatch& match, const Rules& rules) {
    if (!awaits_picks(match.state)) return drivers_.input(match, rules);
    Input input;
    for (std::size_t player = 0; player < match.state.loadouts.size(); ++player)
        if (const battle::Loadout& loadout = match.state.loadouts[player]; !loadout.offers.empty())
            input.at(player).pick = choose_pick(picks_, loadout, hash_combine(seed_, player));
    return input;
}

}
