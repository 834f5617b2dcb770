#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "../damage.hpp"
#include "../shell_lanes.hpp"
#include "hooks.hpp"

namespace vt::battle::upgrades {
namespace {

constexpr int lanes_between_twins = 2;

bool fly_on(const UpgradeContext&, const Contact& contact) {
    contact.launched.push_back(relaunched(contact.shell, contact.shell.position, contact.shell.direction));
    return true;
}

bool punch_through_plate(const UpgradeContext&, const Contact&) {
    return true;
}

bool punch_through_brick(const UpgradeContext& context, const Contact& contact) {
    if (context.spec.count == 0) return false;
    for (const Tile tile : row_ahead_of(contact.shell))
        damage_wall(context.state.field, context.rules, tile, context.spec.count, context.events);
    return true;
}

bool hop_over_wall(const UpgradeContext& context, const Contact& contact) {
    const Shell& shell = contact.shell;
    for (int rows = 1; rows <= context.spec.reach; ++rows) {
        if (stops_shells(context.state.field.terrain, row_ahead_of(shell, rows))) continue;
        Shell hopping = relaunched(shell, shell.position, shell.direction);
        hopping.hop = tiles(rows);
        if (hopping.range) *hopping.range += hopping.hop;
        contact.launched.push_back(hopping);
        return true;
    }
    return false;
}

auto remoteness_of_enemies(const State& state, Point from, Direction direction) {
    std::pair nearest{true, std::numeric_limits<Length>::max()};
    for (const Tank& tank : state.tanks) {
        const Length ahead = along(tank.position - from, direction);
        const Length aside = std::abs(across(tank.position - from, direction));
        if (tank.alive && tank.side() == Side::enemies && ahead > 0)
            nearest = std::min(nearest, {aside >= hit_distance, ahead + aside});
    }
    return nearest;
}

bool turn_towards_enemy(const UpgradeContext& context, const Contact& contact) {
    const TerrainGrid& terrain = context.state.field.terrain;
    const Shell& shell = contact.shell;
    const Point crossing = crossing_near(terrain, shell, contact.at);
    const auto drawbacks = [&](Direction side) {
        return std::pair{stops_shells(terrain, row_ahead_of(relaunched(shell, crossing, side))),
                         remoteness_of_enemies(context.state, crossing, side)};
    };
    const Direction side =
        std::ranges::min({clockwise(shell.direction), anticlockwise(shell.direction)}, {}, drawbacks);
    if (drawbacks(side).first) return false;
    contact.launched.push_back(relaunched(shell, crossing, side));
    return true;
}

bool split_sideways(const UpgradeContext& context, const Contact& contact) {
    const Point crossing = crossing_near(context.state.field.terrain, contact.shell, contact.at);
    for (const Direction side :
         {clockwise(contact.shell.direction), anticlockwise(contact.shell.direction)}) {
        Shell half = relaunched(contact.shell, crossing, side);
        half.range = tiles(context.spec.reach);
        half.has_hit = false;
        contact.launched.push_back(half);
    }
    return true;
}

void add_barrel(const UpgradeContext& context, Volley& volley, Barrel barrel) {
    volley.barrels.push_back(barrel);
    context.report(muzzle_of(context.tank, barrel.direction, barrel.lanes_aside), barrel.direction);
}

void add_lanes(const UpgradeContext& context, Volley& volley) {
    const Direction aim = context.tank.aim();
    int wanted = context.spec.count;
    for (const int aside : {lanes_between_twins, -lanes_between_twins})
        if (has_room_for_shell(context.state.field.terrain, muzzle_of(context.tank, aim, aside), aim) &&
            wanted-- > 0)
            add_barrel(context, volley, {aim, aside, tiles(context.spec.reach)});
}

void add_directions(const UpgradeContext& context, Volley& volley) {
    constexpr std::array quarter_turns{2, 1, 3};
    const std::vector<Barrel> forward = volley.barrels;
    for (int direction = 0; direction < context.spec.count; ++direction)
        for (const Barrel& barrel : forward)
            add_barrel(
                context, volley,
                {stepped(barrel.direction, quarter_turns.at(direction)), barrel.lanes_aside, barrel.range});
}

}

const UpgradeHooks pierce{
    .on_brick = punch_through_brick, .passes_plate = punch_through_plate, .passes_kill = fly_on};
const UpgradeHooks lob{.passes_wall = hop_over_wall};
const UpgradeHooks ricochet{.passes_wall = turn_towards_enemy};
const UpgradeHooks fork{.on_impact = split_sideways};
const UpgradeHooks twin{.on_fire = add_lanes};
const UpgradeHooks tail_gun{.on_fire = add_directions};

}
