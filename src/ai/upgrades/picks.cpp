#include "voxel_tanks/ai/picks.hpp"

#include <algorithm>
#include <array>

#include "voxel_tanks/battle/expedition/picks.hpp"

namespace vt::ai {
namespace {

using namespace battle;

struct Worth {
    Upgrade upgrade;
    int first_rank = 0;
    int second_rank = 0;
};

constexpr int margin_of_error = 10;
constexpr auto worth_of_upgrades = one_for_each<Upgrade>(
    Worth{Upgrade::pierce, 15, 30}, Worth{Upgrade::lob, 20, 20}, Worth{Upgrade::ricochet, 25, 30},
    Worth{Upgrade::fork, 30, 45}, Worth{Upgrade::twin, 25, 55}, Worth{Upgrade::tail_gun, 20, 40},
    Worth{Upgrade::breaker, 30, 50}, Worth{Upgrade::cook_off, 30, 55}, Worth{Upgrade::dud, 30, 50},
    Worth{Upgrade::rampart, 15, 20}, Worth{Upgrade::tar, 30, 45}, Worth{Upgrade::magnet, 25, 55},
    Worth{Upgrade::fuse, 20, 40}, Worth{Upgrade::parry, 15, 20}, Worth{Upgrade::patience, 15, 35},
    Worth{Upgrade::plough, 20, 35}, Worth{Upgrade::plating, 30, 40}, Worth{Upgrade::ambush, 25, 45});

int worth_of(HeldUpgrade held) {
    const Worth& worth = *std::ranges::find(worth_of_upgrades, held.kind, &Worth::upgrade);
    return held.rank == highest_rank ? worth.second_rank : worth.first_rank;
}

int worth_of(const Build& build) {
    int worth = 0;
    for (const HeldUpgrade held : build) worth += worth_of(held);
    return worth;
}

std::vector<Pick> picks_open_to(const Loadout& loadout) {
    std::vector<Pick> picks;
    for (const Upgrade offer : loadout.offers) {
        if (!needs_room_for(loadout.build, offer))
            picks.push_back({offer});
        else
            for (const HeldUpgrade held : loadout.build) picks.push_back({offer, held.kind});
    }
    return picks;
}

}

Pick choose_pick(PickPolicy policy, const Loadout& loadout, Seed seed) {
    if (policy == PickPolicy::none) return {};
    Random random(seed);
    std::vector<Pick> picks = picks_open_to(loadout);
    if (policy == PickPolicy::random) {
        std::erase_if(
            picks, [taken = random.pick(loadout.offers)](const Pick& pick) { return pick.taken != taken; });
        return random.pick(picks);
    }
    picks.insert(picks.begin(), Pick{});
    return std::ranges::max(picks, {}, [&](const Pick& pick) {
        return worth_of(build_after(loadout.build, pick)) - (pick.given_up ? margin_of_error : 0);
    });
}

}
