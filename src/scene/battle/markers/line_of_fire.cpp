#include "line_of_fire.hpp"

#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr float chevron_spacing = 11;
constexpr float chevron_sweep = 3;
constexpr Colour chevron_flash = rgb(0xffe9a0);

Length shell_range(const State& state, const Rules& rules, const Tank& tank) {
    const Direction aim = tank.aim();
    const Point muzzle = on_nearest_lane(tank.position, aim);
    Tile spot = tank.tile();
    while (std::ranges::none_of(tiles_ahead(spot, aim),
                                [&](Tile tile) { return is_wall(terrain_at(state.field.terrain, tile)); }))
        spot = moved(spot, aim);
    Length range = along(hull_centre(spot) - muzzle, aim) + hull_size / 2;
    const auto stop_at = [&](Point centre, Length size) {
        const Point offset = centre - muzzle;
        if (along(offset, aim) > 0 && std::abs(across(offset, aim)) < (size + shell_size) / 2)
            range = std::min(range, along(offset, aim) - size / 2);
    };
    for (const Tank& other : state.tanks)
        if (other.alive && other.id != tank.id && is_visible(state, rules, other))
            stop_at(other.position, other.size);
    for (const Thing& thing : state.things)
        if (is_solid(thing.kind) || (thing.kind == ThingKind::mine && tank.side() == Side::players))
            stop_at(hull_centre(thing.spot), hull_size);
    return range;
}

}

LineOfFire line_of_fire(const State& state, const Rules& rules, const Tank& tank) {
    return {position_of(on_nearest_lane(tank.position, tank.aim())), tank.aim(),
            in_voxels(shell_range(state, rules, tank)), muzzle_reach_of(tank)};
}

void draw_chevrons(ModelRenderer& renderer, const LineOfFire& line, float swept_share) {
    const float swept = swept_share * line.range;
    line.for_each_mark(chevron_spacing, [&](float distance) {
        const bool is_lit = std::abs(distance - swept) < chevron_spacing / 2 + chevron_sweep && swept > 0;
        renderer.draw_model("things/chevron",
                            {.finish = SpriteFinish::outlined,
                             .angle = angle_of(turns_of(line.direction)),
                             .barrel = is_lit ? chevron_flash : signal::danger},
                            line.at(distance));
    });
}

}
