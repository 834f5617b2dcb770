#include "systems.hpp"

namespace vt::defense {
namespace {

constexpr Length at_the_gate = -cell_length / 3;

bool is_exposed(const Attacker& attacker, Point centre, Length reach) {
    return within(attacker.position, centre, reach) && attacker.health > 0 &&
           attacker.travelled >= at_the_gate;
}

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

Attacker* target_of(State& state, const Tower& tower, Point centre, Length reach) {
    Attacker* target = nullptr;
    for (Attacker& attacker : state.attackers)
        if (is_exposed(attacker, centre, reach) &&
            (target == nullptr ||
             urgency_of(attacker, tower.aim, centre) > urgency_of(*target, tower.aim, centre)))
            target = &attacker;
    return target;
}

Health apply_damage(Attacker& attacker, const Rules& rules, const Tower& tower) {
    const Health damage = damage_against(rules, damage_of(rules, tower.kind, tower.level), tower.kind,
                                         attacker.spawn.attacker_kind);
    return std::min(damage, std::exchange(attacker.health, attacker.health - damage));
}

Health splash(State& state, const Rules& rules, const Tower& tower, const Attacker& target) {
    int victims = 1;
    Health dealt = 0;
    for (Attacker& attacker : state.attackers) {
        if (victims == rules.mortar_victims) break;
        if (&attacker == &target || !is_exposed(attacker, target.position, range_units(rules.mortar_spread)))
            continue;
        dealt += apply_damage(attacker, rules, tower);
        ++victims;
    }
    return dealt;
}

void chill(State& state, const Rules& rules, const Tower& tower, Point centre, Length reach) {
    const int percent = chill_percent(rules, tower.level);
    for (Attacker& attacker : state.attackers) {
        if (!is_exposed(attacker, centre, reach) || attacker.chill_percent > percent) continue;
        attacker.chill_percent = percent;
        attacker.chilled = rules.chill_lasts;
    }
}

void fire_at_target(State& state, const Rules& rules, const Pad& pad, Tower& tower, Events& events) {
    const Point centre = centre_of(pad.cell);
    const Length reach = reach_of(rules, tower);
    Attacker* target = target_of(state, tower, centre, reach);
    if (target == nullptr) return;
    if (tower.kind == TowerKind::frost) chill(state, rules, tower, centre, reach);
    const Health splashed = tower.kind == TowerKind::mortar ? splash(state, rules, tower, *target) : 0;
    const Health dealt = splashed + apply_damage(*target, rules, tower);
    tower.reload = rules.of(tower.kind).reload;
    events.emplace_back(TowerFired{pad.id, tower.kind, target->position, dealt});
}

}

void fire_towers(State& state, const Rules& rules, Events& events) {
    for (Pad& pad : state.build_state.pads) {
        if (!pad.tower) continue;
        Tower& tower = *pad.tower;
        count_down(tower.reload);
        if (running(tower.setting_up))
            count_down(tower.setting_up);
        else if (!running(tower.reload))
            fire_at_target(state, rules, pad, tower, events);
    }
}

}
