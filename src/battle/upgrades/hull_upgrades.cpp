#include <algorithm>

#include "../damage.hpp"
#include "hooks.hpp"

namespace vt::battle::upgrades {
namespace {

void plough_ahead(const UpgradeContext& context, const TankCommand& command) {
    State& state = context.state;
    Tank& tank = context.tank;
    tank.ignores_mud = true;
    if (!tank.alive || !command.drive || command.heading != tank.facing || running(tank.turning)) return;
    const Point next = moved(on_nearest_lane(tank.position, tank.facing), tank.facing,
                             top_speed(state, context.rules, tank));
    const std::size_t earlier_events = context.events.size();
    for (const Tile tile : tiles_touched(next, tank.size))
        damage_wall(state.field, context.rules, tile, context.rules.wall_hits, context.events);
    const Point blade = moved(tank.position, tank.facing, tiles(context.spec.reach) / 2);
    for (Tank& other : state.tanks)
        if (context.spec.reach > 0 && other.alive && other.side() == Side::enemies && !other.leader &&
            !spec_of(context.rules, other).is_boss() && hull_covers(other, blade, tank.size))
            hit_tank(state, context.rules, other, {tank.id, Cause::collision}, context.events);
    if (context.events.size() > earlier_events) context.report();
}

bool lose_a_plate(const UpgradeContext& context, const Shell& shell) {
    if (shell.direction != opposite(context.tank.facing) ||
        context.loadout.hits_absorbed >= context.spec.count)
        return false;
    ++context.loadout.hits_absorbed;
    context.tank.shield = context.spec.time;
    context.tank.reload = context.rules.reload;
    context.report();
    return true;
}

void hide_when_still(const UpgradeContext& context, const TankCommand&) {
    constexpr Ticks standing_needed = ticks(500ms);
    Tank& tank = context.tank;
    const bool has_just_fired = tank.reload > context.rules.reload - context.rules.missions.revealed_by_shot;
    const bool is_spotted = std::ranges::any_of(context.state.tanks, [&](const Tank& other) {
        return other.alive && other.side() == Side::enemies &&
               (spec_of(context.rules, other).is_boss() ||
                within(other.position, tank.position, tiles(context.spec.reach)));
    });
    count_down(tank.hidden);
    if (!tank.alive || has_just_fired || is_spotted) {
        tank.hidden = Ticks::zero();
    } else if (tank.standing >= standing_needed) {
        if (!running(tank.hidden)) context.report();
        tank.hidden = context.spec.time;
    }
}

}

const UpgradeHooks plough{.each_tick = plough_ahead};
const UpgradeHooks plating{.absorbs_shell = lose_a_plate};
const UpgradeHooks ambush{.each_tick = hide_when_still};

}
