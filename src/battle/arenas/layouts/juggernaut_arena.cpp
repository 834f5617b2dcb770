#include <array>

#include "arena_scenery.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

using StonePlaces = std::array<Tile, 4>;

constexpr std::array stone_patterns{StonePlaces{{{8, 8}, {25, 8}, {8, 24}, {25, 24}}},
                                    StonePlaces{{{9, 12}, {24, 12}, {9, 22}, {24, 22}}},
                                    StonePlaces{{{8, 15}, {25, 9}, {26, 19}, {14, 23}}}};
constexpr int juggernaut_ruins = 5;
constexpr int juggernaut_screens = 8;

void wall_in_quarry(Sketch& sketch, Random& random) {
    for (const Tile corner : corners_of(whole_field)) {
        const Area size = sized_between(8, 12, random);
        sketch.oval(centred_on(corner, size.width, size.height), Terrain::solid);
    }
    sketch.outline(whole_field, Terrain::solid);
}

void raise_standing_stones(Sketch& sketch, Random& random) {
    for (const Tile place : random.pick(stone_patterns)) {
        const Tile corner = tile_in(square_at(place, 1).grown(1), random);
        const Area size = sized_between(2, 3, random);
        sketch.fill({corner.x, corner.y, size.width, size.height}, Terrain::solid);
    }
}

}

void draw_juggernaut_arena(Sketch& sketch, Random& random) {
    sketch.start_area =
        centred_on({random.between(16, 19), 31}, sketch.start_area.width, sketch.start_area.height);
    sketch.boss_spot = Tile{random.between(15, 19), 8};
    sketch.reserve(hull_area(*sketch.boss_spot).grown(street_width));
    sketch.reserve(sketch.start_area);
    wall_in_quarry(sketch, random);
    raise_standing_stones(sketch, random);
    add_ruined_corners(sketch, juggernaut_ruins, random);
    add_screens(sketch, juggernaut_screens, random);
}

}
