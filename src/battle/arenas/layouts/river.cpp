#include <algorithm>

#include "../buildings.hpp"
#include "layouts.hpp"
#include "meander.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int ford_width = 4;
constexpr int crossing_spacing = 12;

Area crossing_at(const Course& course, int x, int width, int river_width) {
    const auto [top, bottom] = std::minmax({course[x], course[x + width / 2], course[x + width - 1]});
    return {x, top, width, bottom - top + river_width};
}

void lay_ford(Sketch& sketch, Area ford) {
    sketch.replace(ford, Terrain::water, Terrain::mud);
    sketch.reserve(ford.grown(1));
}

void lay_bridge(Sketch& sketch, Area bridge) {
    sketch.fill(bridge, Terrain::breakable);
    sketch.mark_corners(bridge, Terrain::solid);
    sketch.road(columns_from(bridge.x + 1, street_width));
}

void build_embankment(Sketch& sketch, const Course& course, int offset, Random& random) {
    const int length = random.between(6, 10);
    const int first = random.below(field_tiles - length);
    for (int x = first; x < first + length; ++x) {
        const auto [top, bottom] = std::minmax(course[x], course[x + 1]);
        const Area wall{x, top + offset, 1, bottom - top + 1};
        if (holds_throughout(wall, [&](Tile tile) { return !sketch.reserved[tile]; }))
            sketch.fill(wall, Terrain::breakable);
    }
}

}

void draw_river(Sketch& sketch, Random& random) {
    const int river_width = random.between(3, 4);
    const int middle_row = random.between(13, 17);
    const Course course = meander(middle_row, 4, random);
    for (int x = 0; x < field_tiles; ++x) sketch.fill({x, course[x], 1, river_width}, Terrain::water);
    const int bridge = random.below(3);
    for (int crossing = 0; crossing < 3; ++crossing) {
        const int x = crossing * crossing_spacing + random.between(2, 5);
        if (crossing == bridge)
            lay_bridge(sketch, crossing_at(course, x, street_width + 2, river_width));
        else
            lay_ford(sketch, crossing_at(course, x, ford_width, river_width));
    }
    for (const int offset : {-1, river_width}) build_embankment(sketch, course, offset, random);
    add_houses(sketch, 7, random);
    add_huts(sketch, 5, random);
}

}
