#include "tally.hpp"

#include <algorithm>
#include <utility>

namespace vt::battle {

void tally_shot(State& state, TankId shooter) {
    Loadout* loadout = loadout_of(state, shooter);
    if (loadout == nullptr) return;
    loadout->tally.kills_of_shot = 0;
    loadout->tally.shot_has_hit = false;
}

void tally_hit(State& state, TankId shooter) {
    Loadout* loadout = loadout_of(state, shooter);
    if (loadout != nullptr && state.tank(shooter).shots_fired > 0 &&
        !std::exchange(loadout->tally.shot_has_hit, true))
        ++loadout->tally.shots_that_hit;
}

int tally_wreck(State& state, const Tank& victim, Hit hit) {
    if (Loadout* of_victim = loadout_of(state, victim.id)) {
        ++of_victim->tally.lives_lost;
        return 0;
    }
    Loadout* of_killer = loadout_of(state, hit.by);
    if (of_killer == nullptr || hit.cause == Cause::collision || victim.leader) return 0;
    tally_hit(state, hit.by);
    Tally& tally = of_killer->tally;
    tally.most_kills_of_a_shot = std::max(tally.most_kills_of_a_shot, ++tally.kills_of_shot);
    return tally.kills_of_shot;
}

}
