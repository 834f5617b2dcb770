#include "abilities.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {

bool can_build_on(const State& state, Tile tile) {
    const auto covers = [tile](Tile spot) {
        return within_square(hull_centre(spot), centre_of(tile), tile_length);
    };
    return terrain_at(state.field.terrain, tile) == Terrain::open &&
           std::ranges::none_of(state.things, covers, &Thing::spot) &&
           std::ranges::none_of(state.crates, covers, &Crate::spot) &&
           std::ranges::none_of(state.tanks, [&](const Tank& tank) {
               return tank.lives > 0 &&
                      ((tank.alive && hull_covers(tank, centre_of(tile), tile_length)) || covers(tank.home));
           });
}

void build_walls(const AbilityContext& context) {
    Tank& tank = context.tank;
    Field& field = context.state.field;
    if (context.may_start()) {
        tank.ability.begin(Activity::preparing, context.spec.ability_time);
        context.report(TankAction::building);
    }
    if (!tank.is_busy() || !tank.ability.is_due()) return;
    for (const Tile tile : tiles_ahead(tank.tile(), tank.facing)) {
        if (terrain_at(field.terrain, tile) != Terrain::breakable && !can_build_on(context.state, tile))
            continue;
        field.terrain[tile] = Terrain::breakable;
        field.damage[tile] = 0;
        ++field.revision;
    }
    context.report(TankAction::built);
    context.rest();
}

}
