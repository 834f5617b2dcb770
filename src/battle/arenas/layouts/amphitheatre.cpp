#include "../buildings.hpp"
#include "../landscape.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int tier_spacing = 6;
constexpr int tiers = 4;
constexpr int aisle_width = 4;
constexpr int breaches_in_tiers = 5;

bool is_on_tier(Tile tile, Tile middle, int radius) {
    const auto is_inside = [&](Tile other) {
        return within(centre_of(other), Point{tiles(middle.x), tiles(middle.y)}, tiles(radius));
    };
    const Tile outward{tile.x + (tile.x < middle.x ? -1 : 1), tile.y + (tile.y < middle.y ? -1 : 1)};
    return is_inside(tile) && !is_inside(outward);
}

void cut_aisle(Sketch& sketch, Area aisle) {
    sketch.replace(aisle.grown(1), Terrain::breakable, Terrain::solid);
    sketch.road(aisle);
}

}

void draw_amphitheatre(Sketch& sketch, Random& random) {
    const Tile middle = tile_in({11, 10, 15, 9}, random);
    const int innermost = random.between(6, 7);
    for (const Tile tile : all_tiles)
        for (int tier = 0; tier < tiers; ++tier)
            if (is_on_tier(tile, middle, innermost + tier * tier_spacing))
                sketch.terrain[tile] = Terrain::breakable;
    cut_aisle(sketch, columns_from(middle.x - aisle_width / 2, aisle_width));
    const Area cross_aisle = rows_from(middle.y - aisle_width / 2, aisle_width);
    const Direction long_side = middle.x < field_tiles / 2 ? Direction::right : Direction::left;
    cut_aisle(sketch, side_of(cross_aisle, long_side, random.between(field_tiles - 8, field_tiles)));
    for (int breach = 0; breach < breaches_in_tiers; ++breach)
        sketch.replace(centred_on(tile_in(whole_field, random), 4, 4), Terrain::breakable, Terrain::open);
    dig_pool(sketch, centred_on(middle, 4, 4), random);
    add_huts(sketch, 2, random);
}

}
