#include "voxel_tanks/defense/systems.hpp"

namespace vt::defense {
namespace {

constexpr Length beyond_the_gate = -cell_length;

void wear_off(Afflictions& afflictions) {
    count_down(afflictions.stopped);
    count_down(afflictions.steady);
    for (Weakening* weakening : {&afflictions.marked, &afflictions.brittle}) {
        count_down(weakening->left);
        if (!running(weakening->left)) weakening->percent = 0;
    }
}

Length own_speed(const Road& road, const Rules& rules, const Attacker& attacker) {
    const Length free = range_units(rules.of(attacker.spawn.attacker_kind).speed) / ticks_per_second;
    if (running(attacker.afflictions.stopped)) return 0;
    const Length chilled =
        (free + free * attacker.haste_percent / 100) * (100 - attacker.chill_percent) / 100;
    return road.cell_at(attacker.travelled).muddy ? chilled * rules.mud_speed_percent / 100 : chilled;
}

}

void spawn_attackers(State& state, Events& events) {
    for (; state.entered < state.spawns.size() && state.spawns[state.entered].enters_at <= state.wave_time;
         ++state.entered) {
        const Spawn& spawn = state.spawns[state.entered];
        const bool guards = spawn.attacker_kind == AttackerKind::minion && !state.attackers.empty();
        const int escort_group =
            guards ? state.attackers.back().escort_group : static_cast<int>(state.entered);
        state.attackers.push_back(
            {.spawn = spawn,
             .escort_group = escort_group,
             .health = spawn.health,
             .travelled = (spawn.shortcut > 0 ? spawn.shortcut : beyond_the_gate) + spawn.ahead});
        events.emplace_back(AttackerSpawned{state.wave, spawn.attacker_kind, spawn.tier});
    }
    state.wave_time += one_tick;
}

void move_attackers(State& state, const Rules& rules) {
    const Attacker* boss = nullptr;
    for (Attacker& attacker : state.attackers) {
        if (rules.branching) wear_off(attacker.afflictions);
        count_down(attacker.chilled);
        if (!running(attacker.chilled)) attacker.chill_percent = 0;
        const bool guards = boss != nullptr && boss->escort_group == attacker.escort_group;
        attacker.speed = guards ? boss->speed : own_speed(state.road, rules, attacker);
        attacker.travelled += attacker.speed;
        attacker.position = state.road.point_at(attacker.travelled, attacker.spawn.aside);
        if (attacker.spawn.attacker_kind == AttackerKind::boss) boss = &attacker;
    }
}

}
