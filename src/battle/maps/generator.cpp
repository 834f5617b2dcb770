#include "layouts.hpp"
#include "voxel_tanks/battle/editions.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {
namespace {

struct Layout {
    MapBuilder (*draw)(Random&);
    bool works_sideways = false;
};

Layout layout_for(Seed seed, int level) {
    auto layouts = std::to_array<Layout>({{river_crossing},
                                          {island},
                                          {canals, true},
                                          {twin_lakes, true},
                                          {fortress, true},
                                          {halls, true},
                                          {trenches},
                                          {crossroads, true}});
    Random(seed).shuffle(layouts);
    return layouts[static_cast<std::size_t>(level - 1) % layouts.size()];
}

TerrainGrid turned_sideways(const TerrainGrid& terrain) {
    TerrainGrid turned;
    for (const Tile tile : all_tiles) turned[tile] = terrain[{tile.y, tile.x}];
    return turned;
}

bool has_every_terrain(const TerrainGrid& terrain) {
    return std::ranges::all_of(every<Terrain>(),
                               [&](Terrain kind) { return std::ranges::count(terrain, kind) > 0; });
}

bool is_dead_end(const TerrainGrid& terrain, Tile spot) {
    return std::ranges::count_if(directions,
                                 [&](Direction way) { return hull_fits(terrain, moved(spot, way)); }) < 2;
}

bool drives_well(const TerrainGrid& terrain) {
    const auto fits = [&](Tile spot) { return hull_fits(terrain, spot); };
    const DistanceField drive = driving_distances(terrain, *std::ranges::find_if(all_tiles, fits));
    return std::ranges::none_of(all_tiles, [&](Tile spot) {
        return fits(spot) && (drive[spot] == unreachable || is_dead_end(terrain, spot));
    });
}

}

Map generate_map(const Rules& rules, Seed seed, int level) {
    const Layout layout = layout_for(seed, level);
    Random random(hash_combine(seed, level, level));
    while (true) {
        MapBuilder builder = layout.draw(random);
        scatter_obstacles(builder, random);
        if (!has_every_terrain(builder.terrain()) || !drives_well(builder.terrain())) continue;
        const bool turned = layout.works_sideways && random.chance(rules.sideways_map_percent);
        return with_starts({.terrain = turned ? turned_sideways(builder.terrain()) : builder.terrain()},
                           most_players, most_enemies);
    }
}

Map generate_map(Seed seed, int level) {
    return generate_map(rules_for(Difficulty::normal), seed, level);
}

}
