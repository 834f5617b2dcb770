#include <vector>

#include "../buildings.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int channel_width = 2;
constexpr Division island_sizes{.shortest_side = 10, .longest_side = 19, .gap = channel_width};
constexpr int causeway_width = 4;
constexpr int causeway_attempts = 5;
constexpr int sea_walls_of_an_island = 2;

void raise_island(Sketch& sketch, Area island, Random& random) {
    sketch.fill(island, Terrain::open);
    for (const Tile corner : corners_of(island)) {
        const int cut = random.between(2, 4);
        for (const Tile tile : square_at(corner, 1).grown(cut).tiles_on_field())
            if (island.holds(tile) && steps_between(tile, corner) < cut)
                sketch.terrain[tile] = Terrain::water;
    }
}

void lay_causeway(Sketch& sketch, Area island, Direction side, Random& random) {
    for (int attempt = 0; attempt < causeway_attempts; ++attempt) {
        const Area shore = stretch_of(side_of(island, side), causeway_width, 2, random);
        const Area far_shore = shifted(shore, side, channel_width + 1);
        if (!lies_on_field(far_shore) || !sketch.is_drivable_throughout(shore) ||
            !sketch.is_drivable_throughout(far_shore))
            continue;
        const Terrain surface = random.chance(35) ? Terrain::mud : Terrain::open;
        for (int step = 1; step <= channel_width; ++step) sketch.road(shifted(shore, side, step), surface);
        for (const Area landing : {shore, far_shore}) sketch.reserve(landing);
        return;
    }
}

void build_sea_walls(Sketch& sketch, Area island, Random& random) {
    auto sides = directions;
    random.shuffle(sides);
    for (int walls = 0; const Direction side : sides) {
        const Area shore = side_of(island, side);
        if (!lies_on_field(shifted(shore, side, 1)) || ++walls > sea_walls_of_an_island) continue;
        for (const Tile tile : shore.tiles_on_field())
            if (sketch.is_vacant(square_at(tile, 1))) sketch.terrain[tile] = Terrain::breakable;
    }
}

}

void draw_islands(Sketch& sketch, Random& random) {
    sketch.fill(whole_field, Terrain::water);
    const std::vector<Area> islands = divided(whole_field, island_sizes, random);
    for (const Area island : islands) raise_island(sketch, island, random);
    for (const Area island : islands)
        for (const Direction side : {Direction::right, Direction::down})
            lay_causeway(sketch, island, side, random);
    add_houses(sketch, 4, random);
    for (const Area island : islands) build_sea_walls(sketch, island, random);
    add_huts(sketch, 7, random);
}

}
