#include <algorithm>

#include "../landscape.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int traverse_depth = 2;
constexpr int traverse_width = 2;
constexpr int line_spacing = 6;
constexpr int crater_spacing = 9;
constexpr int sally_port_spacing = 12;

void dig_line(Sketch& sketch, int row, int bay, int phase) {
    for (int x = 0; x < field_tiles; ++x) {
        const int place = x + phase;
        sketch.terrain[{x, row + place / bay % 2 * traverse_depth}] = Terrain::breakable;
        if (place % bay < traverse_width) sketch.fill({x, row, 1, traverse_depth + 1}, Terrain::breakable);
    }
}

void open_sally_ports(Sketch& sketch, int row, Random& random) {
    for (int section = 0; section < field_tiles; section += sally_port_spacing) {
        const int x = section + random.between(2, sally_port_spacing - street_width - 2);
        sketch.road({x, row, street_width, traverse_depth + 1});
    }
}

void build_pillboxes(Sketch& sketch, int row, int bay, int phase, Random& random) {
    for (int x = bay - phase % bay; x < last_tile; x += bay) {
        const Area pillbox{x, row, traverse_width, traverse_depth + 1};
        if (random.chance(40) && holds_throughout(pillbox, [&](Tile tile) { return !sketch.reserved[tile]; }))
            sketch.fill(pillbox, Terrain::solid);
    }
}

void dig_front(Sketch& sketch, int first_row, Random& random) {
    const int bay = random.between(6, 8);
    const int phase = random.below(2 * bay);
    for (const int row : {first_row, first_row + line_spacing}) {
        dig_line(sketch, row, bay, phase);
        open_sally_ports(sketch, row, random);
    }
    build_pillboxes(sketch, first_row + (first_row < line_spacing ? line_spacing : 0), bay, phase, random);
}

}

void draw_trenches(Sketch& sketch, Random& random) {
    const int near_front = random.between(20, 21);
    constexpr int far_front = 3;
    constexpr int no_mans_land = far_front + line_spacing + traverse_depth + 1;
    dig_front(sketch, far_front, random);
    dig_front(sketch, near_front, random);
    for (int x = 0; x < field_tiles; x += crater_spacing) {
        const int size = random.between(4, 6);
        const Tile middle = tile_in({x + 2, no_mans_land + 3, 4, 3}, random);
        sketch.oval(centred_on(middle, size + 1, size), Terrain::mud);
        if (size == 6) dig_pool(sketch, centred_on(middle, 3, 2), random);
    }
    sketch.reserve(rows_from(no_mans_land, near_front - no_mans_land));
}

}
