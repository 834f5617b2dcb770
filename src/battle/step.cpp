#include "voxel_tanks/battle/step.hpp"

#include "damage.hpp"
#include "systems.hpp"
#include "voxel_tanks/battle/expedition/picks.hpp"

namespace vt::battle {
namespace {

void run_countdown(State& state, Events& events) {
    count_down(state.countdown);
    if (state.countdown % 1s == Ticks::zero())
        events.emplace_back(CountdownTicked{static_cast<int>(state.countdown / 1s)});
}

void run_clocks(State& state) {
    state.elapsed += one_tick;
    state.since_kill += one_tick;
    count_down(state.enemies_frozen);
    count_down(state.players_slowed);
    for (Tank& tank : state.tanks) {
        count_down(tank.shield);
        count_down(tank.boost);
    }
}

void show_alerts(State& state, const TankCommands& commands, Events& events) {
    for (Tank& tank : state.tanks) {
        const Alert alert = commands[index_of(tank.id)].alert;
        if (tank.alive && alert != tank.alert && alert != Alert::none)
            events.emplace_back(AlertRaised{tank.id, alert});
        tank.alert = alert;
    }
}

}

void run_field(State& state, const Rules& rules, const TankCommands& commands, Events& events) {
    run_clocks(state);
    show_alerts(state, commands, events);
    use_upgrades(state, rules, commands, events);
    drive_tanks(state, rules, commands, events);
    use_abilities(state, rules, commands, events);
    collect_crates(state, rules, events);
    drop_crates(state, rules, events);
    fire_shells(state, rules, commands, events);
    move_shells(state, rules, events);
    remove_spent_shells(state);
    land_lobs(state, rules, events);
    update_things(state, rules, events);
    bring_reinforcements(state, rules, events);
    respawn_players(state, rules, events);
}

void run_over(State& state, const Rules& rules, TankId tank, Events& events) {
    hit_tank(state, rules, state.tank(tank), {tank, Cause::collision}, events);
}

Events step(State& state, const Rules& rules, const TankCommands& commands) {
    Events events;
    if (awaits_picks(state)) take_picks(state, commands, events);
    if (state.outcome != Outcome::undecided) return events;
    state.now += one_tick;
    if (running(state.countdown)) {
        run_countdown(state, events);
        return events;
    }
    run_field(state, rules, commands, events);
    pay_for_fallen_base(state, rules, events);
    decide_outcome(state, rules, events);
    return events;
}

}
