#include "landscape.hpp"

#include <algorithm>

#include "buildings.hpp"
#include "voxel_tanks/battle/hull.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int smallest_mud_patch = 4;
constexpr int largest_mud_patch = 7;
constexpr int mud_patch_attempts = 12;

void spread_mud(Sketch& sketch, Random& random) {
    const Area size = sized_between(smallest_mud_patch, largest_mud_patch, random);
    for (int attempt = 0; attempt < mud_patch_attempts; ++attempt) {
        const Area patch =
            centred_on(tile_in(whole_field.grown(-street_width), random), size.width, size.height);
        if (!sketch.is_vacant(patch.grown(-1)) || !sketch.is_all(patch.grown(-1), Terrain::open)) continue;
        sketch.oval(patch, Terrain::mud);
        return;
    }
}

void drop_boulder(Sketch& sketch, Random& random) {
    const Area size = sized_between(2, 3, random);
    if (const auto site = find_site(sketch, size, street_width, random)) sketch.fill(*site, Terrain::solid);
}

void collapse_wall(Sketch& sketch, Random& random) {
    const Area rubble = centred_on(tile_in(whole_field, random), street_width, street_width);
    sketch.replace(rubble, Terrain::breakable, Terrain::mud);
}

int neighbours_like(const TerrainGrid& terrain, Tile tile, Terrain kind) {
    return static_cast<int>(std::ranges::count_if(directions, [&](Direction way) {
        return terrain.value_or(moved(tile, way), Terrain::open) == kind;
    }));
}

bool is_speck(const TerrainGrid& terrain, Tile tile) {
    const Terrain kind = terrain[tile];
    if (kind == Terrain::open) return false;
    if (!is_wall(kind)) return neighbours_like(terrain, tile, kind) == 0;
    return neighbours_like(terrain, tile, Terrain::breakable) +
               neighbours_like(terrain, tile, Terrain::solid) ==
           0;
}

bool is_too_narrow_to_drive(const TerrainGrid& terrain, Tile tile) {
    return is_drivable(terrain[tile]) &&
           std::ranges::none_of(tiles_under({tile.x - 1, tile.y - 1}),
                                [&](Tile spot) { return hull_fits(terrain, spot); });
}

Terrain filling_for(const TerrainGrid& terrain, Tile tile) {
    if (neighbours_like(terrain, tile, Terrain::water) > 0) return Terrain::water;
    return neighbours_like(terrain, tile, Terrain::breakable) > 0 ? Terrain::breakable : Terrain::solid;
}

}

Landscape landscape_of(Biome biome) {
    constexpr auto landscapes = one_for_each<Biome>(
        Landscape{.stonework_percent = 25, .water_percent = 85, .mud_patches = 2},
        Landscape{.stonework_percent = 35, .water_percent = 20, .mud_patches = 4, .boulders = 1},
        Landscape{.stonework_percent = 45, .water_percent = 100, .mud_patches = 1, .boulders = 2},
        Landscape{
            .stonework_percent = 80, .water_percent = 55, .mud_patches = 2, .collapses = 5, .lamps = 3});
    return landscapes[index_of(biome)];
}

void dig_pool(Sketch& sketch, Area area, Random& random) {
    const bool is_wet = random.chance(landscape_of(sketch.biome).water_percent);
    sketch.oval(area, is_wet ? Terrain::water : Terrain::mud);
    sketch.reserve(area);
}

void weather(Sketch& sketch, Random& random) {
    const Landscape landscape = landscape_of(sketch.biome);
    for (int boulder = 0; boulder < landscape.boulders; ++boulder) drop_boulder(sketch, random);
    for (int patch = 0; patch < landscape.mud_patches; ++patch) spread_mud(sketch, random);
    for (int collapse = 0; collapse < landscape.collapses; ++collapse) collapse_wall(sketch, random);
}

void tidy_up(Sketch& sketch) {
    for (const Tile tile : all_tiles)
        if (is_speck(sketch.terrain, tile)) sketch.terrain[tile] = Terrain::open;
    const TerrainGrid drawn = sketch.terrain;
    for (const Tile tile : all_tiles)
        if (is_too_narrow_to_drive(drawn, tile)) sketch.terrain[tile] = filling_for(drawn, tile);
}

}
