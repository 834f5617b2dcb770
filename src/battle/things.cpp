#include "damage.hpp"
#include "systems.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {
namespace {

constexpr Length mine_size = tile_length;

void trigger_mine(const State& state, const Rules& rules, Thing& mine) {
    for (const Tank& tank : state.tanks) {
        const Ability ability = spec_of(rules, tank).ability;
        if (!tank.alive || ability == Ability::lay_mine || tank.id == mine.owner ||
            !hull_covers(tank, hull_centre(mine.spot), mine_size))
            continue;
        const bool is_player = tank.side() == Side::players;
        if (!is_player && mine.fuse) continue;
        mine.fuse = is_player ? Ticks::zero() : fuse_time(state, rules, mine.spot);
        mine.owner = mine.owner.value_or(tank.id);
    }
}

void drop_pick_up(State& state, Thing& thing, Events& events) {
    thing.destroyed = true;
    state.crates.push_back({.spot = thing.spot, .kind = thing.kind});
    events.emplace_back(CrateAppeared{hull_centre(thing.spot)});
}

void burn_fuse(State& state, const Rules& rules, Thing& thing, Events& events) {
    count_down(*thing.fuse);
    if (running(*thing.fuse)) return;
    thing.destroyed = true;
    events.emplace_back(ThingHit{thing.kind, hull_centre(thing.spot), 0});
    detonate(state, rules,
             {hull_centre(thing.spot), rules.missions.explosive_radius, thing.owner.value_or(first_player)},
             events);
}

}

void update_things(State& state, const Rules& rules, Events& events) {
    for (Thing& thing : state.things) {
        count_down(thing.ready_in);
        if (thing.destroyed) continue;
        if (is_pick_up(thing.kind) && !running(thing.ready_in)) drop_pick_up(state, thing, events);
        if (thing.kind == ThingKind::mine && !running(thing.ready_in)) trigger_mine(state, rules, thing);
        if (thing.fuse) burn_fuse(state, rules, thing, events);
    }
    if (std::erase_if(state.things, [](const Thing& thing) { return thing.destroyed; }) > 0)
        ++state.field.revision;
}

}
