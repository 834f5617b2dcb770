#include <algorithm>

#include "../damage.hpp"
#include "../shell_lanes.hpp"
#include "hooks.hpp"
#include "voxel_tanks/battle/blast.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle::upgrades {
namespace {

constexpr int thickest_wall_felled = 3;
constexpr int lanes_between_bricks = 2;
constexpr int hits_a_rampart_takes = 2;

bool is_ordinary_enemy(const Rules& rules, const Tank& tank) {
    return tank.alive && tank.side() == Side::enemies && !tank.leader && !spec_of(rules, tank).is_boss();
}

void blast_enemies(const UpgradeContext& context, Point at) {
    detonate(context.state, context.rules, {at, context.spec.blast_radius, context.tank.id, Cause::shell},
             context.events);
}

bool fell_and_throw_brick(const UpgradeContext& context, const Contact& contact) {
    Field& field = context.state.field;
    const Shell& shell = contact.shell;
    int rows = 0;
    for (; rows < thickest_wall_felled &&
           holds_terrain(field.terrain, row_ahead_of(shell, rows), Terrain::breakable);
         ++rows)
        for (const Tile tile : row_ahead_of(shell, rows))
            damage_wall(field, context.rules, tile, context.rules.wall_hits, context.events);
    const Point behind = moved(shell.position, shell.direction, tiles(rows) + shell_size);
    for (int pair = 1; pair <= context.spec.count; ++pair)
        for (const Direction side : {clockwise(shell.direction), anticlockwise(shell.direction)}) {
            Shell brick =
                relaunched(shell, moved(behind, side, tiles(pair * lanes_between_bricks)), shell.direction);
            brick.range = tiles(context.spec.reach);
            brick.blast_radius = 0;
            brick.is_brick = true;
            if (has_room_for_shell(field.terrain, brick.position, brick.direction))
                contact.launched.push_back(brick);
        }
    return true;
}

bool blow_up_wreck(const UpgradeContext& context, const Contact& contact) {
    blast_enemies(context, contact.at);
    return true;
}

bool leave_dud(const UpgradeContext& context, const Contact& contact) {
    std::vector<Dud>& duds = context.loadout.duds;
    const Tile spot = nearest_spot(crossing_near(context.state.field.terrain, contact.shell, contact.at));
    if (std::ranges::any_of(duds, [spot](const Dud& other) { return hulls_overlap(other.spot, spot); }))
        return false;
    if (std::ssize(duds) >= context.spec.count) duds.erase(duds.begin());
    duds.push_back({spot});
    return true;
}

void set_off_duds(const UpgradeContext& context, const TankCommand&) {
    for (Dud& lying : context.loadout.duds) lying.age = std::min(lying.age + one_tick, context.spec.time);
    std::erase_if(context.loadout.duds, [&](const Dud& lying) {
        const Point at = hull_centre(lying.spot);
        const auto sets_it_off = [&](const Tank& tank) {
            return tank.alive && tank.side() == Side::enemies && !running(tank.shield) &&
                   blast_reaches_hull(context.state.field.terrain, at, context.spec.blast_radius,
                                      tank.position, tank.size);
        };
        if (lying.age < context.spec.time || std::ranges::none_of(context.state.tanks, sets_it_off))
            return false;
        blast_enemies(context, at);
        return true;
    });
}

bool raise_brick_before(const UpgradeContext& context, const Tank& enemy) {
    Field& field = context.state.field;
    const Direction towards = direction_to(enemy.tile(), context.tank.tile());
    const Tile gap = moved(enemy.tile(), towards);
    bool is_raised = false;
    for (const int aside : {-1, 1})
        for (const Tile tile : tiles_ahead(moved(gap, clockwise(towards), aside), towards)) {
            if (!can_build_on(context.state, tile)) continue;
            field.terrain[tile] = Terrain::breakable;
            field.damage[tile] =
                static_cast<std::uint8_t>(std::max(0, context.rules.wall_hits - hits_a_rampart_takes));
            ++field.revision;
            is_raised = true;
        }
    return is_raised;
}

bool wall_off_enemies(const UpgradeContext& context, const Contact&) {
    const Tank& own = context.tank;
    std::vector<const Tank*> near;
    for (const Tank& tank : context.state.tanks)
        if (is_ordinary_enemy(context.rules, tank) &&
            within(tank.position, own.position, tiles(context.spec.reach)))
            near.push_back(&tank);
    std::ranges::stable_sort(near, {},
                             [&](const Tank* tank) { return steps_between(tank->tile(), own.tile()); });
    int raised = 0;
    for (const Tank* enemy : near)
        if (raised < context.spec.count && raise_brick_before(context, *enemy)) ++raised;
    return raised > 0;
}

bool fell_cracked_brick(const UpgradeContext& context, const Contact& contact) {
    Field& field = context.state.field;
    for (const Tile tile : row_ahead_of(contact.shell))
        if (field.damage.value_or(tile, 0) > 0)
            damage_wall(field, context.rules, tile, context.rules.wall_hits, context.events);
    return false;
}

bool spill_mud(const UpgradeContext& context, const Contact& contact) {
    State& state = context.state;
    const Length reach = tiles(context.spec.reach);
    for (const Tile tile : tiles_touched(contact.at, 2 * reach))
        if (terrain_at(state.field.terrain, tile) == Terrain::open &&
            within(contact.at, centre_of(tile), reach)) {
            state.field.terrain[tile] = Terrain::mud;
            ++state.field.revision;
        }
    for (Tank& tank : state.tanks)
        if (is_ordinary_enemy(context.rules, tank) &&
            spec_of(context.rules, tank).ability != Ability::charge &&
            within(tank.position, contact.at, reach + hull_size / 2))
            tank.restraint = {tank.tile(), context.spec.time};
    return true;
}

void ride_over_mud(const UpgradeContext& context, const TankCommand&) {
    context.tank.ignores_mud = true;
}

bool pull_into_lane(const UpgradeContext& context, const Contact& contact) {
    const Shell& shell = contact.shell;
    const Direction side = clockwise(shell.direction);
    for (Tank& tank : context.state.tanks) {
        if (!is_ordinary_enemy(context.rules, tank) ||
            !within(tank.position, contact.at, tiles(context.spec.reach)))
            continue;
        const Length aside = along(tank.position - shell.position, side);
        tank.restraint = {nearest_spot(moved(tank.position, side, -aside)), context.spec.time, true};
        tank.ability.begin(Activity::none);
        tank.wind_up.reset();
    }
    return true;
}

}

const UpgradeHooks breaker{.on_brick = fell_and_throw_brick};
const UpgradeHooks cook_off{.on_wreck = blow_up_wreck};
const UpgradeHooks dud{.each_tick = set_off_duds, .on_miss = leave_dud};
const UpgradeHooks rampart{.on_brick = fell_cracked_brick, .on_miss = wall_off_enemies};
const UpgradeHooks tar{.each_tick = ride_over_mud, .on_impact = spill_mud};
const UpgradeHooks magnet{.on_impact = pull_into_lane};

}
