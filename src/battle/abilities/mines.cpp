#include "abilities.hpp"

namespace vt::battle {

void lay_mine_at(const AbilityContext& context, Tile spot) {
    State& state = context.state;
    const auto is_own_mine = [&](const Thing& thing) {
        return thing.kind == ThingKind::mine && thing.owner == context.tank.id && !thing.fuse;
    };
    const auto is_in_the_way = [spot](const Thing& thing) { return hulls_overlap(thing.spot, spot); };
    if (!hull_fits(state.field.terrain, spot) || std::ranges::any_of(state.things, is_in_the_way)) return;
    if (std::ranges::count_if(state.things, is_own_mine) >= context.rules.missions.mines_of_each_tank)
        std::ranges::find_if(state.things, is_own_mine)->destroyed = true;
    state.things.push_back({.kind = ThingKind::mine,
                            .spot = spot,
                            .ready_in = context.rules.missions.mine_arming,
                            .owner = context.tank.id});
    context.events.emplace_back(TankActed{context.tank.id, TankAction::laid_mine, hull_centre(spot)});
}

void lay_mines(const AbilityContext& context) {
    if (!context.may_start()) return;
    lay_mine_at(context, context.tank.tile());
    context.rest();
}

}
