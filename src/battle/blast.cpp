#include "voxel_tanks/battle/blast.hpp"

#include "damage.hpp"
#include "voxel_tanks/battle/bosses.hpp"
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

bool blast_reaches_hull(const TerrainGrid& terrain, Point centre, int radius, Point hull, Length size) {
    const Length half = size / 2;
    const Point nearest{std::clamp(centre.x, hull.x - half, hull.x + half),
                        std::clamp(centre.y, hull.y - half, hull.y + half)};
    return within(centre, nearest, tiles(radius)) && is_exposed(terrain, centre, hull);
}

void detonate(State& state, const Rules& rules, const Blast& blast, Events& events) {
    const TerrainGrid& terrain = state.field.terrain;
    const auto reaches = [&](Point centre, Length size) {
        return blast_reaches_hull(terrain, blast.at, blast.radius, centre, size);
    };
    const bool spares_allies = blast.cause == Cause::shell;
    const Side side = state.tank(blast.by).side();
    events.emplace_back(Blasted{blast.at, blast.radius});
    for (const Tile tile : all_tiles)
        if (terrain[tile] == Terrain::breakable &&
            blast_reaches(terrain, blast.at, blast.radius, centre_of(tile)))
            damage_wall(state.field, rules, tile, rules.wall_hits, events);
    for (Tank& tank : state.tanks) {
        if (!tank.alive || (spares_allies && tank.side() == side)) continue;
        const std::optional<Point> coupling = weak_coupling(rules, tank);
        const bool is_soft = spec_of(rules, tank).armour != Armour::complete;
        if (coupling ? reaches(*coupling, shell_size) : is_soft && reaches(tank.position, tank.size))
            hit_tank(state, rules, tank, {blast.by, blast.cause}, events);
    }
    for (std::size_t thing = 0; thing < state.things.size(); ++thing)
        if (reaches(hull_centre(state.things[thing].spot), hull_size))
            hit_thing(state, rules, state.things[thing], {blast.by, blast.cause}, Force::heavy, events);
}

}
