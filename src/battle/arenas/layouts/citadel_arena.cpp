#include "../buildings.hpp"
#include "arena_scenery.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

struct CitadelPlan {
    Area citadel_zone;
    std::array<Area, 4> generator_zones;
};

constexpr std::array citadel_plans{
    CitadelPlan{{15, 13, 5, 4}, {{{5, 5, 2, 3}, {28, 5, 2, 3}, {5, 23, 2, 6}, {28, 23, 2, 6}}}},
    CitadelPlan{{15, 4, 5, 2}, {{{5, 10, 1, 4}, {29, 10, 1, 4}, {8, 22, 3, 2}, {24, 22, 3, 2}}}},
    CitadelPlan{{5, 5, 3, 3}, {{{19, 5, 2, 3}, {28, 16, 2, 6}, {16, 17, 3, 2}, {5, 20, 2, 6}}}}};
constexpr int citadel_ruins = 3;
constexpr int citadel_rocks = 4;
constexpr int citadel_screens = 4;

void dig_citadel_moat(Sketch& sketch, Area citadel, Random& random) {
    if (random.chance(50)) {
        sketch.oval(citadel.grown(3), Terrain::water);
    } else {
        sketch.fill(citadel.grown(2), Terrain::water);
        sketch.mark_corners(citadel.grown(2), Terrain::solid);
    }
    sketch.road(citadel);
}

void pen_generator(Sketch& sketch, Tile spot, Random& random) {
    const Area pen = hull_area(spot).grown(2);
    sketch.outline(pen, Terrain::breakable);
    if (random.chance(50)) sketch.mark_corners(pen, Terrain::solid);
    sketch.reserve(pen);
    sketch.things.push_back({ThingKind::generator, spot});
}

}

void draw_citadel_arena(Sketch& sketch, Random& random) {
    const CitadelPlan plan = random.pick(citadel_plans);
    sketch.start_area.x = random.between(13, 14);
    sketch.reserve(sketch.start_area);
    sketch.boss_spot = tile_in(plan.citadel_zone, random);
    dig_citadel_moat(sketch, hull_area(*sketch.boss_spot).grown(1), random);
    for (const Area zone : plan.generator_zones) pen_generator(sketch, tile_in(zone, random), random);
    sketch.fill({sketch.start_area.x + 2, sketch.start_area.y - 3, 5, 1}, Terrain::solid);
    add_ruined_corners(sketch, citadel_ruins, random);
    for (int rock = 0; rock < citadel_rocks; ++rock)
        if (const auto site = find_site(sketch, square_at({}, 2), street_width, random))
            sketch.fill(*site, Terrain::solid);
    add_screens(sketch, citadel_screens, random);
}

}
