#include "../damage.hpp"
#include "../systems.hpp"
#include "abilities.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {
namespace {

TerrainGrid ground_for_charging(const State& state) {
    TerrainGrid ground = state.field.terrain;
    for (const Tile tile : all_tiles)
        if (ground[tile] == Terrain::breakable) ground[tile] = Terrain::open;
    for (const Thing& thing : state.things)
        if (stops_a_charge(thing.kind))
            for (const Tile tile : tiles_under(thing.spot)) ground[tile] = Terrain::solid;
    return ground;
}

bool meets_immovable_tank(const AbilityContext& context, Point next) {
    const Tank& charger = context.tank;
    return std::ranges::any_of(context.state.tanks, [&](const Tank& other) {
        const bool is_immovable =
            running(other.shield) || other.leader || spec_of(context.rules, other).is_boss();
        return other.alive && other.id != charger.id && is_immovable &&
               hull_covers(other, next, charger.size) &&
               along(other.position - charger.position, charger.facing) > 0;
    });
}

void hit_things_at(const AbilityContext& context, Point centre) {
    const Tank& tank = context.tank;
    for (Thing& thing : context.state.things)
        if (within_square(hull_centre(thing.spot), centre, (tank.size + hull_size) / 2))
            hit_thing(context.state, context.rules, thing, {tank.id, Cause::collision}, Force::heavy,
                      context.events);
}

void scatter_mines_behind(const AbilityContext& context) {
    constexpr int tiles_between_mines = 6;
    const Tank& tank = context.tank;
    for (int mine = 1; mine <= context.spec.mines_after_charge; ++mine)
        if (tiles(mine * tiles_between_mines) < tank.ability.distance)
            lay_mine_at(context, moved(tank.tile(), opposite(tank.facing), mine * tiles_between_mines + 2));
}

void end_charge(const AbilityContext& context, const TerrainGrid& ground) {
    Tank& tank = context.tank;
    const Point pressed = moved(tank.position, tank.facing, tile_length / 2);
    const bool meets_stone = std::ranges::any_of(tiles_touched(pressed, tank.size), [&](Tile tile) {
        return ground.value_or(tile, Terrain::open) == Terrain::solid;
    });
    tank.speed = 0;
    context.rest();
    if (!meets_stone) return scatter_mines_behind(context);
    hit_things_at(context, pressed);
    tank.ability.begin(Activity::stunned, context.rules.missions.stun);
    context.report(TankAction::crashed);
}

void charge_on(const AbilityContext& context) {
    Tank& tank = context.tank;
    const TerrainGrid ground = ground_for_charging(context.state);
    const Speed wanted = context.rules.missions.charge_speed * context.spec.speed_percent / 100;
    tank.speed = std::min(wanted, room_before_terrain(ground, tank, tank.facing));
    const Point next = moved(tank.position, tank.facing, tank.speed);
    if (tank.speed == 0 || meets_immovable_tank(context, next)) return end_charge(context, ground);
    tank.position = next;
    tank.ability.distance += tank.speed;
    crush_walls_under(context.state.field, context.rules, tank, context.events);
    run_over_tanks(context.state, context.rules, tank, context.events);
    hit_things_at(context, tank.position);
}

void mark_lane(const AbilityContext& context) {
    Tank& tank = context.tank;
    if (!context.may_start() || tank.position != on_nearest_lane(tank.position, tank.facing)) return;
    const Ticks warning = warning_time(context.state, context.rules, (tank.size + hull_size) / 2);
    tank.ability.begin(Activity::preparing, std::max(context.spec.ability_time, warning));
    tank.ability.distance = 0;
    context.report(TankAction::marking_lane);
}

}

Length charge_range(const State& state, const Tank& tank) {
    const TerrainGrid ground = ground_for_charging(state);
    Tile spot = tank.tile();
    while (hull_fits(ground, moved(spot, tank.facing), tank.size)) spot = moved(spot, tank.facing);
    return std::max(0, along(hull_centre(spot) - tank.position, tank.facing));
}

void charge(const AbilityContext& context) {
    AbilityState& ability = context.tank.ability;
    if (ability.activity == Activity::charging) return charge_on(context);
    if (ability.activity == Activity::none) return mark_lane(context);
    if (!ability.is_due()) return;
    if (ability.activity != Activity::preparing) return context.rest();
    ability.begin(Activity::charging);
    context.report(TankAction::charging);
}

}
