#include "voxel_tanks/defense/hazards.hpp"
#include "voxel_tanks/defense/strike.hpp"
#include "voxel_tanks/defense/systems.hpp"

namespace vt::defense {
namespace {

std::int64_t urgency_of(const Attacker& attacker, TargetPriority aim, Point tower) {
    const Point offset = attacker.position - tower;
    switch (aim) {
        case TargetPriority::strongest: return attacker.health;
        case TargetPriority::nearest:
            return -(std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y);
        case TargetPriority::first: break;
    }
    return attacker.travelled;
}

Attacker* target_of(State& state, const Rules& rules, const Tower& tower, Point centre, Length reach) {
    const Length reach_to_marked = reach + (rules.branching ? range_units(rules.branching->mark_range) : 0);
    Attacker* target = nullptr;
    for (Attacker& attacker : state.attackers)
        if (is_exposed(attacker, centre, attacker.afflictions.marked.percent > 0 ? reach_to_marked : reach) &&
            (target == nullptr ||
             urgency_of(attacker, tower.aim, centre) > urgency_of(*target, tower.aim, centre)))
            target = &attacker;
    return target;
}

void store_idle_shot(State& state, const Rules& rules, const Pad& pad, Tower& tower, Events& events) {
    if (state.wave_time % 1s != Ticks::zero()) return;
    const Weapon weapon = weapon_on(pad, state.build_state.pads, rules);
    if (mines_of(state, pad.id) >= weapon.strength_of(Effect::mine)) return;
    if (const auto place = place_for_mine(state, centre_of(pad.cell), reach_of(rules, tower))) {
        lay_mine(state, pad.id, *place, weapon.damage, events);
        tower.reload = rules.of(tower.kind).reload;
    }
}

void pace_pulses(Weapon& weapon, const Rules& rules, Tower& tower) {
    if (running(tower.next_pulse))
        weapon.strengths[index_of(Effect::stop)] = 0;
    else if (weapon.has(Effect::stop))
        tower.next_pulse = rules.branching.value().pulse_interval;
}

void fire_at_target(State& state, const Rules& rules, const Pad& pad, Tower& tower, Events& events) {
    const Point centre = centre_of(pad.cell);
    const Length reach = reach_of(rules, tower);
    Attacker* target = target_of(state, rules, tower, centre, reach);
    if (target == nullptr) return store_idle_shot(state, rules, pad, tower, events);
    Shot shot{weapon_on(pad, state.build_state.pads, rules), pad.id, centre, centre, reach};
    shot.is_blast = shot.weapon.has(Effect::splash);
    pace_pulses(shot.weapon, rules, tower);
    const Health dealt = strike(state, rules, shot, *target, events);
    tower.reload = rules.of(tower.kind).reload;
    events.emplace_back(TowerFired{pad.id, tower.kind, target->position, dealt});
}

}

void fire_towers(State& state, const Rules& rules, Events& events) {
    for (Pad& pad : state.build_state.pads) {
        if (!pad.tower) continue;
        Tower& tower = *pad.tower;
        for (Ticks* timer : {&tower.reload, &tower.recharge, &tower.silenced, &tower.next_pulse})
            count_down(*timer);
        if (running(tower.setting_up))
            count_down(tower.setting_up);
        else if (!running(tower.reload) && !running(tower.silenced))
            fire_at_target(state, rules, pad, tower, events);
    }
}

}
