#include "arena_scenery.hpp"

#include "../buildings.hpp"
#include "../landscape.hpp"

namespace vt::battle::arenas {

void flood_corners(Sketch& sketch, Random& random) {
    for (const Tile corner : corners_of(whole_field)) {
        const Area size = sized_between(7, 12, random);
        dig_pool(sketch, centred_on(corner, size.width, size.height), random);
    }
}

void add_ruined_corners(Sketch& sketch, int count, Random& random) {
    for (const Direction side : directions) sketch.reserve(side_of(whole_field, side));
    for (int ruin = 0; ruin < count; ++ruin) {
        const Area size = sized_between(3, 5, random);
        const Direction back = random.pick(directions);
        const auto site = find_site(sketch, size, street_width, random);
        if (!site) continue;
        for (const Direction side : {back, clockwise(back)})
            sketch.fill(side_of(*site, side), Terrain::breakable);
        sketch.reserve(*site);
    }
}

void add_screens(Sketch& sketch, int count, Random& random) {
    for (const Direction side : directions) sketch.reserve(side_of(whole_field, side));
    for (int screen = 0; screen < count; ++screen) {
        const int length = random.between(3, 6);
        const Area size = random.chance(50) ? Area{0, 0, length, 1} : Area{0, 0, 1, length};
        const auto site = find_site(sketch, size, street_width, random);
        if (site) sketch.fill(*site, Terrain::breakable);
    }
}

}
