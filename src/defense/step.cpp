#include "voxel_tanks/defense/step.hpp"

#include "voxel_tanks/defense/systems.hpp"

namespace vt::defense {

Events step(State& state, const Rules& rules, const Commands& commands) {
    Events events;
    if (state.phase == Phase::lost) return events;
    state.now += one_tick;
    execute_commands(state, rules, commands, events);
    if (state.phase != Phase::wave) return events;
    spawn_attackers(state, events);
    move_attackers(state, rules);
    fire_towers(state, rules, events);
    collect_bounties(state, rules, events);
    damage_base(state, rules, events);
    decide_wave(state, rules, events);
    return events;
}

}
