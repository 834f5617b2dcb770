#include "../damage.hpp"
#include "../systems.hpp"
#include "abilities.hpp"
#include "voxel_tanks/battle/bosses.hpp"

namespace vt::battle {
namespace {

constexpr Length room_at_corners = tiles(3);
constexpr int nearest_derailing = 3;
constexpr int farthest_derailing = 8;

Length wrapped(Length distance, Length length) {
    return (distance % length + length) % length;
}

void derail(const AbilityContext& context, Tank& wagon) {
    State& state = context.state;
    wagon.alive = false;
    wagon.lives = 0;
    wagon.speed = 0;
    wagon.wind_up.reset();
    context.events.emplace_back(TankActed{wagon.id, TankAction::uncoupled, wagon.position});
    const TerrainGrid ground = with_solid_things(state, Terrain::solid);
    const int inset = Railway(context.tank.home).inset + nearest_derailing;
    for (int inward = nearest_derailing; inward <= farthest_derailing; ++inward) {
        const Tile thrown = moved(wagon.tile(), wagon.aim(), inward);
        const Tile spot{std::clamp(thrown.x, inset, last_lane - inset),
                        std::clamp(thrown.y, inset, last_lane - inset)};
        if (!hull_fits(ground, spot) || is_occupied(state, spot)) continue;
        state.things.push_back({.kind = ThingKind::wreck, .spot = spot});
        ++state.field.revision;
        return;
    }
}

void advance_locomotive(const AbilityContext& context) {
    Tank& engine = context.tank;
    engine.speed = 0;
    if (engine.is_busy()) {
        if (engine.ability.is_due()) context.rest();
        return;
    }
    const bool brakes = !running(engine.ability.cooldown) &&
                        next_halt(context.rules, engine) - engine.ability.distance <= tile_length;
    const Length to_next_lane = tile_length - engine.ability.distance % tile_length;
    engine.speed =
        std::min(top_speed(context.state, context.rules, engine), brakes ? to_next_lane : tile_length);
    engine.ability.distance = wrapped(engine.ability.distance + engine.speed, Railway(engine.home).length());
    if (!brakes || engine.speed < to_next_lane) return;
    engine.ability.begin(Activity::halted, context.spec.ability_time);
    context.report(TankAction::halted);
}

void place_on_rails(const AbilityContext& context, Tank& car, int place) {
    const Tank& engine = context.tank;
    const Railway railway(engine.home);
    const Length distance = engine.ability.distance - place * wagon_spacing;
    car.position = railway.point_at(distance);
    car.facing = railway.heading_at(distance);
    car.speed = engine.speed;
    if (engine.is_busy() && !running(engine.ability.elapsed)) start_wind_up(car, context.events);
    if (!engine.is_busy()) car.wind_up.reset();
    if (!car.moving()) return;
    crush_walls_under(context.state.field, context.rules, car, context.events);
    run_over_tanks(context.state, context.rules, car, context.events);
}

}

Railway::Railway(Tile any_spot)
    : inset(std::min(
          {any_spot.x, any_spot.y, last_lane - any_spot.x, last_lane - any_spot.y, largest_railway_inset})),
      side(tiles(last_lane - 2 * inset)) {}

Direction Railway::heading_at(Length distance) const {
    return stepped(Direction::right, wrapped(distance, length()) / side);
}

Point Railway::point_at(Length distance) const {
    Point point = hull_centre({inset, inset});
    Direction heading = Direction::right;
    for (Length left = wrapped(distance, length()); left > 0; left -= side, heading = clockwise(heading))
        point = moved(point, heading, std::min(left, side));
    return point;
}

Length Railway::distance_of(Tile spot) const {
    Length nearest = 0;
    const auto gap = [&](Length distance) { return steps_between(nearest_spot(point_at(distance)), spot); };
    for (Length distance = 0; distance < length(); distance += tile_length)
        if (gap(distance) < gap(nearest)) nearest = distance;
    return nearest;
}

bool is_locomotive(const Rules& rules, const Tank& tank) {
    return spec_of(rules, tank).ability == Ability::circle_field;
}

int wagons_of(const Rules& rules, const Tank& locomotive) {
    return std::max(0, spec_of(rules, locomotive.kind).followers - locomotive.hits_taken);
}

Length weak_coupling_distance(const Rules& rules, const Tank& locomotive) {
    return locomotive.ability.distance - std::max(1, wagons_of(rules, locomotive)) * wagon_spacing +
           wagon_spacing / 2;
}

Length next_halt(const Rules& rules, const Tank& locomotive) {
    const Length side = Railway(locomotive.home).side;
    const Length last = side - room_at_corners;
    const Length first =
        std::min(last, std::max(1, wagons_of(rules, locomotive)) * wagon_spacing + room_at_corners);
    const Length earliest = tiles(
        whole_tiles(locomotive.ability.distance + locomotive.speed * locomotive.ability.cooldown.count()) +
        1);
    const Length corner = earliest / side * side;
    return earliest - corner > last ? corner + side + first : std::max(earliest, corner + first);
}

std::optional<Point> weak_coupling(const Rules& rules, const Tank& tank) {
    if (!tank.alive || !is_locomotive(rules, tank)) return std::nullopt;
    return Railway(tank.home).point_at(weak_coupling_distance(rules, tank));
}

void circle_field(const AbilityContext& context) {
    advance_locomotive(context);
    place_on_rails(context, context.tank, 0);
    for (int place = 0; Tank & wagon : context.state.tanks) {
        if (wagon.leader != context.tank.id || !wagon.alive) continue;
        if (++place > wagons_of(context.rules, context.tank))
            derail(context, wagon);
        else
            place_on_rails(context, wagon, place);
    }
}

}
