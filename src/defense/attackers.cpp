#include "systems.hpp"

namespace vt::defense {
namespace {

constexpr Length beyond_the_gate = -cell_length;

Length own_pace(const Road& road, const Rules& rules, const Attacker& attacker) {
    const Length free = paces(rules.of(attacker.recruit.breed).speed) / ticks_per_second;
    const Length chilled = free * (100 - attacker.chill_percent) / 100;
    return road.cell_at(attacker.travelled).muddy ? chilled * rules.mud_speed_percent / 100 : chilled;
}

}

void admit_attackers(State& state, Events& events) {
    for (;
         state.entered < state.recruits.size() && state.recruits[state.entered].enters_at <= state.wave_time;
         ++state.entered) {
        const Recruit& recruit = state.recruits[state.entered];
        const bool guards = recruit.breed == Breed::minion && !state.attackers.empty();
        const int squad = guards ? state.attackers.back().squad : static_cast<int>(state.entered);
        state.attackers.push_back({.recruit = recruit,
                                   .squad = squad,
                                   .health = recruit.health,
                                   .travelled = beyond_the_gate + recruit.ahead});
        events.emplace_back(AttackerSpawned{state.wave, recruit.breed, recruit.tier});
    }
    state.wave_time += one_tick;
}

void march_attackers(State& state, const Rules& rules) {
    const Attacker* boss = nullptr;
    for (Attacker& attacker : state.attackers) {
        count_down(attacker.chilled);
        if (!running(attacker.chilled)) attacker.chill_percent = 0;
        const bool guards = boss != nullptr && boss->squad == attacker.squad;
        attacker.pace = guards ? boss->pace : own_pace(state.road, rules, attacker);
        attacker.travelled += attacker.pace;
        attacker.position = state.road.point_at(attacker.travelled, attacker.recruit.aside);
        if (attacker.recruit.breed == Breed::boss) boss = &attacker;
    }
}

}
