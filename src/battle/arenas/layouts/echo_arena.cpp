#include "../buildings.hpp"
#include "../landscape.hpp"
#include "arena_scenery.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr Area ring_road{8, 8, 20, 20};
constexpr int ring_road_width = 6;
constexpr int echo_ruins = 4;
constexpr int echo_screens = 4;

void build_roundabout(Sketch& sketch, Random& random) {
    const Area size = sized_between(6, 8, random);
    const Area island = centred_on(middle_of(ring_road), size.width, size.height);
    sketch.oval(island, Terrain::water);
    if (random.chance(50)) sketch.fill(island.grown(-2), Terrain::solid);
}

void build_figure_of_eight(Sketch& sketch, Random& random) {
    for (const int x : {11, 25}) {
        const Area size = sized_between(5, 6, random);
        const Area island = centred_on({x, random.between(16, 19)}, size.width, size.height);
        sketch.oval(island, Terrain::water);
        sketch.oval(island.grown(-1), Terrain::breakable);
    }
}

void build_shrine(Sketch& sketch, Random& random) {
    const Area shrine = centred_on(middle_of(ring_road), 2 * random.between(4, 6), 8);
    sketch.outline(shrine, Terrain::breakable);
    sketch.mark_corners(shrine, Terrain::solid);
    sketch.road(centred_on(middle_of(shrine), 4, shrine.height));
}

void build_colonnade(Sketch& sketch, Random& random) {
    const Area court = centred_on(middle_of(ring_road), 2 * random.between(6, 9), 8);
    sketch.mark_corners(court, Terrain::solid, 2);
    sketch.fill(centred_on(middle_of(court), court.width - 10, 2), Terrain::breakable);
}

void build_outer_island(Sketch& sketch, Direction side, Random& random) {
    const int length = random.between(7, 12);
    const Area wall = stretch_of(side_of(ring_road.grown(4), side), length, 6, random);
    const Direction end = random.chance(50) ? clockwise(side) : anticlockwise(side);
    sketch.fill(wall, Terrain::breakable);
    for (const Area row : {wall, shifted(wall, opposite(side), 1)})
        sketch.fill(side_of(row, end, 2), Terrain::solid);
}

}

void draw_echo_arena(Sketch& sketch, Random& random) {
    sketch.start_area =
        centred_on({random.between(13, 22), 26}, sketch.start_area.width, sketch.start_area.height);
    sketch.boss_spot = Tile{random.between(8, 26), 8};
    for (const Direction side : directions) sketch.reserve(side_of(ring_road, side, ring_road_width));
    flood_corners(sketch, random);
    const auto build_centre =
        random.pick(std::array{build_roundabout, build_figure_of_eight, build_shrine, build_colonnade});
    build_centre(sketch, random);
    for (const Direction side : directions) build_outer_island(sketch, side, random);
    add_ruined_corners(sketch, echo_ruins, random);
    add_screens(sketch, echo_screens, random);
}

}
