#include "systems.hpp"
#include "voxel_tanks/battle/bosses.hpp"

namespace vt::battle {
namespace {

bool is_reinforcement(const Rules& rules, const Tank& tank) {
    return tank.is_waiting() && tank.side() == Side::enemies && !is_echo(rules, tank);
}

Ticks idle_time(const State& state, const Rules& rules) {
    const Objective objective = state.terms->objective;
    if (objective != Objective::destroy && objective != Objective::defend) return {};
    std::optional<Ticks> soonest;
    for (const Tank& tank : state.tanks) {
        if (tank.side() == Side::enemies && (tank.alive || (tank.lives > 0 && is_echo(rules, tank))))
            return {};
        if (is_reinforcement(rules, tank)) soonest = std::min(tank.respawn, soonest.value_or(tank.respawn));
    }
    return std::max(Ticks::zero(),
                    soonest.value_or(Ticks::zero()) - rules.missions.arrival_warning - one_tick);
}

bool has_room_to_land(const State& state, const Tank& tank) {
    return !is_occupied(state, tank.home) && hull_fits(with_solid_things(state, Terrain::solid), tank.home);
}

}

void bring_reinforcements(State& state, const Rules& rules, Events& events) {
    if (!state.terms) return;
    const Ticks skipped = idle_time(state, rules);
    for (Tank& tank : state.tanks) {
        if (!is_reinforcement(rules, tank)) continue;
        tank.respawn -= skipped;
        count_down(tank.respawn);
        if (tank.respawn == rules.missions.arrival_warning)
            events.emplace_back(TankActed{tank.id, TankAction::announced, tank.position});
        if (running(tank.respawn) || !has_room_to_land(state, tank)) continue;
        tank.alive = true;
        events.emplace_back(TankSpawned{tank.id, tank.kind, tank.position});
    }
}

}
