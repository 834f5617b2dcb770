#include <algorithm>
#include <cstdlib>

#include "../shell_lanes.hpp"
#include "hooks.hpp"

namespace vt::battle::upgrades {
namespace {

bool burst_on_press(const UpgradeContext& context, const Contact& contact) {
    Shell& shell = contact.shell;
    if (!context.loadout.presses_fire || !running(shell.age)) return false;
    shell.blast_radius = std::max(shell.blast_radius, context.spec.blast_radius);
    shell.range = std::max(shell.hop, shell.travelled());
    return true;
}

bool send_shell_back(const UpgradeContext& context, const Contact& contact) {
    const Shell& own = contact.shell;
    const Length closed_in_a_tick = 2 * context.rules.shell_speed + shell_size;
    for (Shell& other : context.state.shells) {
        const Point offset = other.position - own.position;
        if (context.state.tank(other.owner).side() != Side::enemies ||
            other.direction != opposite(own.direction) ||
            std::abs(across(offset, own.direction)) > tiles(context.spec.reach) ||
            std::abs(along(offset, own.direction)) > closed_in_a_tick)
            continue;
        other = relaunched(own, other.position, own.direction);
        other.range.reset();
        other.blast_radius = context.spec.blast_radius;
        return true;
    }
    return false;
}

void charge_while_loaded(const UpgradeContext& context, const TankCommand&) {
    Ticks& waited = context.loadout.loaded_for;
    if (!context.tank.alive || !context.tank.loaded()) {
        waited = Ticks::zero();
    } else if (waited < context.spec.time) {
        waited += one_tick;
        if (waited == context.spec.time) context.report();
    }
}

void fire_charge(const UpgradeContext& context, Volley& volley) {
    if (context.loadout.loaded_for >= context.spec.time)
        volley.blast_radius = std::max(volley.blast_radius, context.spec.blast_radius);
}

}

const UpgradeHooks fuse{.in_flight = burst_on_press};
const UpgradeHooks parry{.in_flight = send_shell_back};
const UpgradeHooks patience{.each_tick = charge_while_loaded, .on_fire = fire_charge};

}
