#include <algorithm>
#include <vector>

#include "../buildings.hpp"
#include "../landscape.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr Division town_blocks{.shortest_side = 5, .longest_side = 12, .gap = street_width};
constexpr int high_street_width = 4;

int room_in(Area block) {
    return std::min(block.width, block.height);
}

void build_town_square(Sketch& sketch, Area block, Random& random) {
    const int fountain = std::min(room_in(block) - 2, 5);
    sketch.reserve(block);
    dig_pool(sketch, centred_on(middle_of(block), fountain, fountain), random);
    sketch.fill(centred_on(middle_of(block), 2 - fountain % 2, 2 - fountain % 2), Terrain::solid);
}

void build_church(Sketch& sketch, Area block, Random& random) {
    build_house(sketch, block, random);
    sketch.mark_corners(block, Terrain::solid);
    sketch.replace(side_of(block, random.pick(directions)), Terrain::breakable, Terrain::solid);
}

void build_block(Sketch& sketch, Area block, Random& random) {
    if (areas_meet(block, sketch.start_area)) block.height = sketch.start_area.y - block.y;
    if (room_in(block) >= smallest_house)
        build_house(sketch, block, random);
    else if (room_in(block) >= 2)
        sketch.fill(side_of(block, Direction::up, 2), Terrain::breakable);
}

}

void draw_town(Sketch& sketch, Random& random) {
    const int high_street = random.between(12, 20);
    sketch.road(columns_from(high_street, high_street_width));
    std::vector<Area> blocks = divided(columns_from(0, high_street), town_blocks, random);
    const Area east = side_of(whole_field, Direction::right, field_tiles - high_street - high_street_width);
    for (const Area block : divided(east, town_blocks, random)) blocks.push_back(block);
    const Tile town_centre = tile_in(whole_field.grown(-12), random);
    std::ranges::stable_sort(blocks, {},
                             [&](Area block) { return steps_between(middle_of(block), town_centre); });
    build_town_square(sketch, blocks[0], random);
    build_church(sketch, blocks[1], random);
    for (std::size_t block = 2; block < blocks.size(); ++block) build_block(sketch, blocks[block], random);
}

}
