#include "../buildings.hpp"
#include "layouts.hpp"
#include "meander.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int ridge_thickness = 3;
constexpr int pass_width = 4;
constexpr int dam_width = 5;
constexpr int pass_spacing = 12;
constexpr int passes_in_a_ridge = field_tiles / pass_spacing;
constexpr int dwelling_width = 3;
constexpr int canyon_width = 13;

void raise_ridge(Sketch& sketch, const Course& course, int offset, Random& random) {
    for (int x = 0; x < field_tiles; x += 2) {
        const int bulge = random.below(2);
        const int top = course[x] + offset - bulge;
        sketch.fill({x, top, 2, ridge_thickness + bulge}, Terrain::solid);
    }
}

void cut_passes(Sketch& sketch, const Course& course, int offset, int dammed, Random& random) {
    for (int pass = 0; pass < passes_in_a_ridge; ++pass) {
        const int width = pass == dammed ? dam_width : pass_width;
        const int x = pass * pass_spacing + random.between(3, 4);
        const Area gap{x, course[x + width / 2] + offset - 3, width, ridge_thickness + 6};
        sketch.replace(gap, Terrain::solid, pass == dammed ? Terrain::breakable : Terrain::open);
        sketch.reserve(gap);
    }
}

void build_cliff_dwellings(Sketch& sketch, const Course& course, int offset, Random& random) {
    for (int x = random.below(2); x + dwelling_width <= field_tiles; x += dwelling_width + 2) {
        const Area dwelling{x, course[x + 1] + offset, dwelling_width, ridge_thickness + 1};
        if (holds_throughout(dwelling, [&](Tile tile) { return !sketch.reserved[tile]; }))
            sketch.replace(dwelling, Terrain::open, Terrain::breakable);
    }
}

}

void draw_canyon(Sketch& sketch, Random& random) {
    const int middle_row = random.between(8, 9);
    const Course course = meander(middle_row, 3, random);
    const int first_dam = random.below(passes_in_a_ridge);
    const int second_dam = (first_dam + random.between(1, 2)) % passes_in_a_ridge;
    for (const int offset : {0, canyon_width}) {
        raise_ridge(sketch, course, offset, random);
        cut_passes(sketch, course, offset, offset == 0 ? first_dam : second_dam, random);
    }
    for (int x = 0; x < field_tiles; ++x) {
        const Area stream_bed{x, course[x] + (canyon_width + ridge_thickness) / 2 - 1, 1, 2};
        sketch.road(stream_bed, Terrain::mud);
        sketch.reserve(stream_bed.grown(1));
    }
    build_cliff_dwellings(sketch, course, 1, random);
    build_cliff_dwellings(sketch, course, canyon_width - 2, random);
    add_houses(sketch, 3, random);
    add_huts(sketch, 6, random);
}

}
