#include "expedition/tally.hpp"
#include "shell_lanes.hpp"
#include "systems.hpp"
#include "upgrades/hooks.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::battle {
namespace {

Ticks wind_up_needed(const State& state, const Rules& rules, const Tank& enemy) {
    Ticks needed = std::max(rules.wind_up, spec_of(rules, enemy).least_wind_up);
    for (const Tank& player : players_in(state))
        if (player.alive) needed = std::max(needed, wind_up_time(rules, enemy.position, player.position));
    return needed;
}

void reload(Tank& tank, Events& events) {
    if (tank.reload == one_tick) events.emplace_back(Reloaded{tank.id});
    count_down(tank.reload);
}

void pull_trigger(State& state, const Rules& rules, Tank& tank, Events& events) {
    tank.shot_queued = false;
    if (tank.side() == Side::enemies) {
        if (spec_of(rules, tank).has_gun && !tank.turning_to && !tank.is_busy()) start_wind_up(tank, events);
    } else if (shells_left(state) == 0) {
        events.emplace_back(TankActed{tank.id, TankAction::out_of_shells, tank.position});
    } else {
        launch_shell(state, rules, tank, events);
    }
}

}

void start_wind_up(Tank& tank, Events& events) {
    tank.wind_up = Ticks::zero();
    events.emplace_back(WindUpStarted{tank.id});
}

void launch_shell(State& state, const Rules& rules, Tank& tank, Events& events) {
    const Volley volley = volley_of(state, rules, tank, events);
    for (int number = 0; const Barrel& barrel : volley.barrels) {
        const Point muzzle = muzzle_of(tank, barrel.direction, barrel.lanes_aside);
        if (barrel.lanes_aside != 0 && !has_room_for_shell(state.field.terrain, muzzle, barrel.direction))
            continue;
        state.shells.push_back({.owner = tank.id,
                                .shot_number = tank.shots_fired,
                                .origin = muzzle,
                                .position = muzzle,
                                .direction = barrel.direction,
                                .blast_radius = volley.blast_radius,
                                .barrel = number++});
        state.shells.back().range = barrel.range;
    }
    events.emplace_back(ShellFired{tank.id, tank.position, tank.aim(), volley.blast_radius});
    tally_shot(state, tank.id);
    ++tank.shots_fired;
    tank.reload = rules.reload;
    tank.wind_up.reset();
    tank.explosive_shells = std::max(0, tank.explosive_shells - 1);
    if (tank.explosive_shells == 0) tank.blast_radius = 0;
}

void fire_shells(State& state, const Rules& rules, const TankCommands& commands, Events& events) {
    for (Tank& tank : state.tanks) {
        if (!tank.alive || is_frozen(state, tank)) continue;
        reload(tank, events);
        if (tank.wind_up) {
            *tank.wind_up += one_tick;
            if (*tank.wind_up >= wind_up_needed(state, rules, tank)) launch_shell(state, rules, tank, events);
            continue;
        }
        if (commands[index_of(tank.id)].fire && tank.reload <= rules.early_press) tank.shot_queued = true;
        if (tank.shot_queued && tank.loaded()) pull_trigger(state, rules, tank, events);
    }
}

}
