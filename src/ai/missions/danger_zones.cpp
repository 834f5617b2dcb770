#include "voxel_tanks/ai/danger_zones.hpp"

#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr Length safety_margin = tile_length / 4;
constexpr std::size_t echo_ticks_watched = echo_route_marked.count();
constexpr std::size_t echo_ticks_to_a_zone = 10;

DangerZone blast_zone(Tile spot, int radius, Ticks visible_for) {
    return zone_between(hull_centre(spot), hull_centre(spot), tiles(radius) + hull_size / 2 + safety_margin,
                        visible_for);
}

void add_charge_lane(std::vector<DangerZone>& zones, const State& state, const Tank& tank) {
    const Point end = moved(tank.position, tank.facing, charge_range(state, tank));
    const Ticks visible_for = tank.ability.activity == Activity::preparing ? tank.ability.elapsed : 1min;
    zones.push_back(zone_between(moved(tank.position, tank.facing, tank.size / 2), end,
                                 (tank.size + hull_size) / 2 - safety_margin, visible_for));
}

void add_rails_ahead(std::vector<DangerZone>& zones, const Rules& rules, const Tank& engine) {
    const Railway railway(engine.home);
    for (Length ahead = -wagons_of(rules, engine) * wagon_spacing; ahead < rails_marked; ahead += tiles(2)) {
        const Point point = railway.point_at(engine.ability.distance + ahead);
        zones.push_back(zone_between(point, point, hull_size));
    }
}

void add_echo_route(std::vector<DangerZone>& zones, const State& state, const Rules& rules,
                    const Tank& echo) {
    const auto route = route_ahead_of(state, rules, echo);
    for (std::size_t tick = 0; tick < std::min(route.size(), echo_ticks_watched); ++tick) {
        const TrailPoint& point = route[tick];
        if (tick % echo_ticks_to_a_zone == 0)
            zones.push_back(zone_between(point.position, point.position, hull_size));
        if (point.fired)
            zones.push_back(zone_between(
                point.position, moved(point.position, point.facing, tiles(field_tiles)), hit_distance));
    }
}

}

DangerZone zone_between(Point one, Point other, Length reach, Ticks visible_for) {
    return {{std::min(one.x, other.x) - reach, std::min(one.y, other.y) - reach},
            {std::max(one.x, other.x) + reach, std::max(one.y, other.y) + reach},
            visible_for};
}

std::vector<DangerZone> mine_zones(const State& state) {
    std::vector<DangerZone> zones;
    for (const Thing& thing : state.things)
        if (thing.kind == ThingKind::mine)
            zones.push_back(
                zone_between(hull_centre(thing.spot), hull_centre(thing.spot), hull_size - safety_margin));
    return zones;
}

std::vector<DangerZone> warned_zones(const State& state, const Rules& rules) {
    std::vector<DangerZone> zones;
    zones.reserve(state.lobs.size());
    for (const Lob& lob : state.lobs) zones.push_back(blast_zone(lob.target, lob.blast_radius, lob.age));
    for (const Thing& thing : state.things)
        if (thing.fuse) zones.push_back(blast_zone(thing.spot, rules.missions.explosive_radius, 1min));
    for (const Tank& tank : state.tanks) {
        const Ability ability = tank.lives > 0 ? spec_of(rules, tank).ability : Ability::none;
        const Activity activity = tank.ability.activity;
        if (ability == Ability::charge && (activity == Activity::preparing || activity == Activity::charging))
            add_charge_lane(zones, state, tank);
        if (ability == Ability::circle_field) add_rails_ahead(zones, rules, tank);
        if (ability == Ability::mimic && (tank.alive || is_announced(rules, tank)))
            add_echo_route(zones, state, rules, tank);
    }
    return zones;
}

}
