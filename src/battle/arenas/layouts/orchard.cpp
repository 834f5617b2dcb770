#include "../buildings.hpp"
#include "../landscape.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int tree_size = 2;
constexpr int tree_spacing = tree_size + street_width;
constexpr int trees_in_a_row = 7;
constexpr int stone_pillar_percent = 12;

Area plot_of(Tile first_tree, Area trees) {
    return {first_tree.x + trees.x * tree_spacing, first_tree.y + trees.y * tree_spacing,
            trees.width * tree_spacing - street_width, trees.height * tree_spacing - street_width};
}

void dig_ditch(Sketch& sketch, Tile first_tree, Random& random) {
    const int row = random.between(2, 4);
    const int length = random.between(4, 5);
    const int first = random.below(trees_in_a_row - length + 1);
    const Area ditch = plot_of(first_tree, {first, row, length, 1});
    sketch.fill(ditch, Terrain::water);
    const int bridge = random.between(1, length - 2);
    sketch.road({ditch.x + bridge * tree_spacing + tree_size, ditch.y, street_width, tree_size},
                Terrain::mud);
}

void build_walled_garden(Sketch& sketch, Area garden, Random& random) {
    sketch.fill(garden, Terrain::open);
    build_house(sketch, garden, random);
    sketch.mark_corners(garden, Terrain::solid);
    dig_pool(sketch, garden.grown(-1 - street_width), random);
}

}

void draw_orchard(Sketch& sketch, Random& random) {
    constexpr std::array margins{0, field_tiles + street_width - trees_in_a_row * tree_spacing};
    const int x = random.pick(margins);
    const Tile first_tree{x, random.pick(margins)};
    for (const Tile tree : square_at({0, 0}, trees_in_a_row).tiles_on_field()) {
        const Area trunk = plot_of(first_tree, square_at(tree, 1));
        const bool is_stone = random.chance(stone_pillar_percent);
        if (!areas_meet(trunk, sketch.start_area))
            sketch.fill(trunk, is_stone ? Terrain::solid : Terrain::breakable);
    }
    dig_ditch(sketch, first_tree, random);
    const Tile garden = tile_in({0, 0, trees_in_a_row - 2, 2}, random);
    build_walled_garden(sketch, plot_of(first_tree, square_at(garden, 3)), random);
    const Tile shed = tile_in({garden.x < 2 ? 4 : 0, 4, 2, 1}, random);
    sketch.fill(plot_of(first_tree, square_at(shed, 2)), Terrain::open);
    build_house(sketch, plot_of(first_tree, square_at(shed, 2)), random);
}

}
