#include "voxel_tanks/defense/hazards.hpp"

#include "voxel_tanks/defense/strike.hpp"
#include "voxel_tanks/defense/systems.hpp"

namespace vt::defense {
namespace {

constexpr Length mine_spacing = cell_length / 2;

bool is_touching(const Attacker& attacker, const Hazard& hazard, Length reach) {
    return is_in_play(attacker) && std::abs(attacker.travelled - hazard.place) <= reach;
}

void hurt_attackers(State& state, const Rules& rules, const Hazard& hazard, Length reach, Events& events) {
    Health dealt = 0;
    for (Attacker& attacker : state.attackers)
        if (is_touching(attacker, hazard, reach))
            dealt +=
                apply_damage(attacker, rules, {.damage = hazard.damage}, hazard.kind == HazardKind::mine);
    if (dealt > 0)
        events.emplace_back(HazardHit{hazard.kind, hazard.pad, state.road.point_at(hazard.place), dealt});
}

bool burns_out(State& state, const Rules& rules, const Hazard& fire, Events& events) {
    const BranchRules& branching = rules.branching.value();
    if (fire.age % branching.burn_interval == Ticks::zero())
        hurt_attackers(state, rules, fire, branching.hazard_reach, events);
    return fire.age >= branching.burn_lasts;
}

bool goes_off(State& state, const Rules& rules, const Hazard& mine, Events& events) {
    const auto treads_on_it = [&](const Attacker& attacker) {
        return is_touching(attacker, mine, tile_length / 2);
    };
    if (std::ranges::none_of(state.attackers, treads_on_it)) return false;
    hurt_attackers(state, rules, mine, range_units(rules.mortar_spread), events);
    return true;
}

}

int mines_of(const State& state, std::optional<PadId> pad) {
    return static_cast<int>(std::ranges::count_if(state.hazards, [&](const Hazard& hazard) {
        return hazard.kind == HazardKind::mine && hazard.pad == pad;
    }));
}

void lay_mine(State& state, std::optional<PadId> pad, Length place, Health damage, Events& events) {
    state.hazards.push_back({HazardKind::mine, pad, std::max(0, place), damage});
    events.emplace_back(MineLaid{pad, state.road.point_at(place)});
}

void light_fire(State& state, std::optional<PadId> pad, Length place, Health damage) {
    const auto is_own_fire = [&](const Hazard& hazard) {
        return hazard.kind == HazardKind::fire && hazard.pad == pad;
    };
    if (std::ranges::count_if(state.hazards, is_own_fire) < 2)
        state.hazards.push_back({HazardKind::fire, pad, std::max(0, place), damage});
}

std::optional<Length> place_for_mine(const State& state, Point tower, Length reach) {
    for (Length place = state.road.length() - cell_length; place > cell_length; place -= mine_spacing)
        if (within(state.road.point_at(place), tower, reach) &&
            std::ranges::count(state.hazards, place, &Hazard::place) == 0)
            return place;
    return std::nullopt;
}

void trigger_hazards(State& state, const Rules& rules, Events& events) {
    for (Hazard& hazard : state.hazards) hazard.age += one_tick;
    std::erase_if(state.hazards, [&](const Hazard& hazard) {
        return (hazard.kind == HazardKind::fire ? burns_out : goes_off)(state, rules, hazard, events);
    });
}

}
