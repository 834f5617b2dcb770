#include "voxel_tanks/battle/expedition/picks.hpp"

#include <algorithm>

#include "../systems.hpp"

namespace vt::battle {

std::vector<Upgrade> draw_offers(const Rules& rules, const Build& build, Seed seed) {
    std::vector<Upgrade> deck;
    for (const UpgradeSpec& spec : rules.upgrades)
        if (spec.rank == 1) deck.push_back(spec.kind);
    Random(seed).shuffle(deck);
    std::vector<Upgrade> offers;
    for (const Upgrade upgrade : deck)
        if (rank_in(build, upgrade) < highest_rank && std::ssize(offers) < upgrades_offered)
            offers.push_back(upgrade);
    return offers;
}

bool awaits_picks(const State& state) {
    return state.outcome == Outcome::won && std::ranges::any_of(state.loadouts, [](const Loadout& loadout) {
               return !loadout.offers.empty();
           });
}

bool can_pick(const Loadout& loadout, const Pick& pick) {
    if (loadout.offers.empty()) return false;
    if (!pick.taken) return !pick.given_up;
    if (std::ranges::count(loadout.offers, *pick.taken) == 0) return false;
    if (!needs_room_for(loadout.build, *pick.taken)) return !pick.given_up;
    return pick.given_up && rank_in(loadout.build, *pick.given_up) > 0;
}

Build build_after(Build build, const Pick& pick) {
    if (!pick.taken) return build;
    const HeldUpgrade taken{*pick.taken, rank_in(build, *pick.taken) + 1};
    std::erase_if(build,
                  [&](HeldUpgrade held) { return held.kind == taken.kind || held.kind == pick.given_up; });
    build.insert(std::ranges::upper_bound(build, taken.kind, {}, &HeldUpgrade::kind), taken);
    return build;
}

void take_picks(State& state, const TankCommands& commands, Events& events) {
    state.now += one_tick;
    for (std::size_t player = 0; player < state.loadouts.size(); ++player) {
        Loadout& loadout = state.loadouts[player];
        const std::optional<Pick>& pick = commands[player].pick;
        if (!pick || !can_pick(loadout, *pick)) continue;
        loadout.build = build_after(loadout.build, *pick);
        loadout.offers.clear();
        if (pick->taken)
            events.emplace_back(UpgradeTaken{state.tanks[player].id,
                                             {*pick->taken, rank_in(loadout.build, *pick->taken)},
                                             pick->given_up});
    }
}

}
