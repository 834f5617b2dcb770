#include "voxel_tanks/battle/upgrades/shot_preview.hpp"

#include <algorithm>
#include <iterator>

#include "../systems.hpp"

namespace vt::battle {

ShotPreview preview_shot(State state, const Rules& rules, TankId shooter, Ticks longest,
                         const BeforeTick& before_tick) {
    const auto is_of_shot = [shooter](const Shell& shell) { return shell.owner == shooter; };
    ShotPreview preview;
    std::erase_if(state.shells,
                  [&](const Shell& shell) { return state.tank(shell.owner).side() == Side::players; });
    for (Loadout& loadout : state.loadouts) loadout.presses_fire = false;
    launch_shell(state, rules, state.tank(shooter), preview.events);
    for (Ticks flown{}; flown < longest && std::ranges::any_of(state.shells, is_of_shot); ++flown) {
        if (before_tick) before_tick(state);
        move_shells(state, rules, preview.events);
        std::ranges::copy_if(state.shells, std::back_inserter(preview.legs),
                             [&](const Shell& shell) { return shell.spent && is_of_shot(shell); });
        remove_spent_shells(state);
    }
    std::ranges::copy_if(state.shells, std::back_inserter(preview.legs), is_of_shot);
    return preview;
}

}
