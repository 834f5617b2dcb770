#include "../buildings.hpp"
#include "arena_scenery.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int trackside_width = 5;
constexpr Area railway_yard{9, 10, 18, 7};
constexpr int train_ruins = 3;
constexpr int train_screens = 6;

void line_the_track(Sketch& sketch, int inset, Random& random) {
    for (const Direction side : directions) {
        const int length = random.between(12, 24);
        const Area verge = stretch_of(side_of(whole_field, side, inset - 1), length, 3, random);
        sketch.fill(verge, random.pick(std::array{Terrain::breakable, Terrain::breakable, Terrain::water}));
    }
    sketch.mark_corners(whole_field, Terrain::solid, inset - 1);
}

void build_station(Sketch& sketch, Area yard, Random& random) {
    const Area station = stretch_of(yard, random.between(9, 12), 0, random);
    build_house(sketch, station, random);
    sketch.mark_corners(station, Terrain::solid);
}

void build_goods_yard(Sketch& sketch, Area yard, Random& random) {
    for (int x = yard.x; x + 2 <= yard.x + yard.width; x += 2 + street_width) {
        const int length = random.between(3, yard.height);
        const Terrain goods = random.chance(25) ? Terrain::solid : Terrain::breakable;
        sketch.fill(stretch_of({x, yard.y, 2, yard.height}, length, 0, random), goods);
    }
}

void build_reservoir(Sketch& sketch, Area yard, Random& random) {
    const Area basin = stretch_of(yard, random.between(8, 12), 0, random);
    sketch.fill(basin, Terrain::water);
    sketch.mark_corners(basin, Terrain::breakable, 2);
}

void barricade_the_track(Sketch& sketch, int inset, Random& random) {
    for (const Direction side : {Direction::left, Direction::down, Direction::right})
        if (random.chance(60))
            sketch.fill(stretch_of(side_of(whole_field.grown(-inset), side, 2), 2, 6, random),
                        Terrain::breakable);
}

}

void draw_train_arena(Sketch& sketch, Random& random) {
    const int inset = random.between(2, 3);
    sketch.start_area =
        centred_on({random.between(16, 20), 24}, sketch.start_area.width, sketch.start_area.height);
    sketch.boss_spot = Tile{random.between(15, 19), inset};
    for (const Direction side : directions)
        sketch.reserve(side_of(whole_field, side, inset + trackside_width));
    sketch.reserve(sketch.start_area);
    line_the_track(sketch, inset, random);
    barricade_the_track(sketch, inset, random);
    const auto build_yard = random.pick(std::array{build_station, build_goods_yard, build_reservoir});
    build_yard(sketch, railway_yard, random);
    sketch.fill(shifted(side_of(sketch.start_area.grown(-1), Direction::up), Direction::up, 2),
                Terrain::breakable);
    add_ruined_corners(sketch, train_ruins, random);
    add_screens(sketch, train_screens, random);
}

}
