#include "voxel_tanks/battle/blast.hpp"

#include "systems.hpp"
#include "voxel_tanks/core/sight.hpp"

namespace vt::battle {
namespace {

bool is_exposed(const TerrainGrid& terrain, Point centre, Point target) {
    return is_clear_between(terrain, centre, target,
                            [](Terrain between) { return between == Terrain::solid; });
}

}

bool blast_reaches(const TerrainGrid& terrain, Point centre, int radius, Point target) {
    return within(centre, target, tiles(radius)) && is_exposed(terrain, centre, target);
}

bool blast_reaches_hull(const TerrainGrid& terrain, Point centre, int radius, Point hull) {
    constexpr Length half = hull_size / 2;
    const Point nearest{std::clamp(centre.x, hull.x - half, hull.x + half),
                        std::clamp(centre.y, hull.y - half, hull.y + half)};
    return within(centre, nearest, tiles(radius)) && is_exposed(terrain, centre, hull);
}

void detonate(State& state, const Rules& rules, const Shell& shell, Events& events) {
    const TerrainGrid& terrain = state.field.terrain;
    events.emplace_back(Blasted{shell.position, shell.blast_radius});
    for (const Tile tile : all_tiles)
        if (terrain[tile] == Terrain::breakable &&
            blast_reaches(terrain, shell.position, shell.blast_radius, centre_of(tile)))
            damage_wall(state.field, rules, tile, rules.wall_hits, events);
    for (Tank& tank : state.tanks)
        if (tank.alive && tank.side() != state.tank(shell.owner).side() && !running(tank.shield) &&
            blast_reaches_hull(terrain, shell.position, shell.blast_radius, tank.position))
            destroy_tank(state, rules, tank, shell.owner, events);
}

}
