#include "../buildings.hpp"
#include "../landscape.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int rampart_thickness = 2;
constexpr int tower_size = 3;
constexpr int moat_width = 2;

void dig_moat(Sketch& sketch, Area fort, Random& random) {
    const bool is_wet = random.chance(landscape_of(sketch.biome).water_percent);
    const Direction flank = random.chance(50) ? Direction::left : Direction::right;
    for (const Direction side : {Direction::down, flank})
        sketch.fill(side_of(fort.grown(moat_width), side, moat_width),
                    is_wet ? Terrain::water : Terrain::mud);
}

void open_gate(Sketch& sketch, Area fort, Direction side, Random& random) {
    const Area wall = side_of(fort, side, rampart_thickness);
    const Area gate = stretch_of(wall, street_width, tower_size + 3, random);
    for (const Direction along_wall : {clockwise(side), anticlockwise(side)})
        sketch.fill(shifted(gate, along_wall, 1), Terrain::solid);
    for (int step = -rampart_thickness; step <= moat_width + street_width; ++step)
        sketch.road(shifted(gate, side, step));
}

}

void draw_fort(Sketch& sketch, Random& random) {
    const int width = random.between(22, 26);
    const int height = random.between(20, 22);
    const int x = random.between(5, field_tiles - 5 - width);
    const Area fort{x, 4, width, height};
    dig_moat(sketch, fort, random);
    sketch.outline(fort, Terrain::breakable, rampart_thickness);
    sketch.mark_corners(fort.grown(1), Terrain::solid, tower_size);
    const Direction blind_side = random.pick(std::array{Direction::up, Direction::left, Direction::right});
    for (const Direction side : directions)
        if (side != blind_side) open_gate(sketch, fort, side, random);
    const Area court = fort.grown(-rampart_thickness - street_width);
    const Direction keep_side = random.chance(50) ? Direction::left : Direction::right;
    const Area keep = side_of(side_of(court, keep_side, 8), Direction::up, random.between(7, 9));
    build_house(sketch, keep, random);
    sketch.mark_corners(keep, Terrain::solid);
    add_huts(sketch, 4, random);
}

}
