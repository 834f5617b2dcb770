#include "../buildings.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int quay_width = 4;
constexpr int ship_width = 3;
constexpr int stack_width = 2;
constexpr int warehouse_percent = 55;

void moor_ship(Sketch& sketch, Area berth) {
    const Area ship{middle_of(berth).x - 1, 1, ship_width, berth.height - 2};
    sketch.fill(ship, Terrain::breakable);
    sketch.fill(side_of(ship, Direction::down), Terrain::solid);
    sketch.fill(side_of(ship, Direction::up), Terrain::water);
    sketch.terrain[{ship.x + 1, ship.y}] = Terrain::solid;
}

void build_piers(Sketch& sketch, int shore, Random& random) {
    for (int x = -random.between(0, 4); x < field_tiles;) {
        const Area berth{x, 0, random.between(5, 8), shore};
        if (lies_on_field(berth) && random.chance(70)) moor_ship(sketch, berth);
        const int pier_head = random.between(0, 2);
        x += berth.width;
        if (x + quay_width <= field_tiles) sketch.road({x, pier_head, quay_width, shore - pier_head});
        x += quay_width;
    }
}

void stack_cargo(Sketch& sketch, Area yard) {
    for (int x = yard.x; x + stack_width <= yard.x + yard.width; x += stack_width + street_width)
        sketch.fill({x, yard.y, stack_width, yard.height}, Terrain::breakable);
}

void build_dock_row(Sketch& sketch, Area row, Random& random) {
    constexpr std::array lot_widths{7, 7, 12};
    for (int x = random.chance(50) ? 0 : street_width; x + smallest_house <= field_tiles;) {
        const int width = random.pick(lot_widths);
        const Area lot{x, row.y, std::min(width, field_tiles - x), row.height};
        x += lot.width + street_width;
        if (areas_meet(lot, sketch.start_area)) continue;
        if (random.chance(warehouse_percent))
            build_house(sketch, lot, random);
        else
            stack_cargo(sketch, lot);
    }
}

}

void draw_harbour(Sketch& sketch, Random& random) {
    const int shore = random.between(7, 9);
    sketch.fill(rows_from(0, shore), Terrain::water);
    build_piers(sketch, shore, random);
    sketch.road(rows_from(shore, quay_width));
    const Area first_row = rows_from(shore + quay_width, random.between(5, 7));
    const int street = first_row.y + first_row.height;
    build_dock_row(sketch, first_row, random);
    sketch.road(rows_from(street, street_width));
    build_dock_row(sketch, rows_from(street + street_width, random.between(5, 6)), random);
    add_huts(sketch, 3, random);
}

}
