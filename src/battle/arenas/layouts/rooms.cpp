#include <algorithm>
#include <vector>

#include "../landscape.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr Division room_sizes{.shortest_side = 5, .longest_side = 11, .gap = 1};
constexpr int doorway_attempts = 4;
constexpr int doorway_percent = 55;
constexpr int smallest_hall = 8;

void open_doorway(Sketch& sketch, Area room, Direction side, Random& random) {
    for (int attempt = 0; attempt < doorway_attempts; ++attempt) {
        const Area doorway = shifted(stretch_of(side_of(room, side), street_width, 1, random), side, 1);
        const Area beyond = shifted(doorway, side, 1);
        if (!lies_on_field(beyond) || !sketch.is_drivable_throughout(beyond)) continue;
        sketch.road(doorway);
        return;
    }
}

void furnish_room(Sketch& sketch, Area room, Random& random) {
    const int span = std::min(room.width, room.height);
    if (span >= smallest_hall)
        sketch.fill(room.grown(-street_width),
                    random.pick(std::array{Terrain::breakable, Terrain::solid, Terrain::water}));
    else if (random.chance(12))
        sketch.fill(room.grown(-1), Terrain::mud);
    if (!random.chance(landscape_of(sketch.biome).stonework_percent / 2)) return;
    for (const Tile corner : corners_of(room.grown(1)))
        sketch.replace(square_at(corner, 1), Terrain::breakable, Terrain::solid);
}

void build_wing(Sketch& sketch, Area wing, Direction gallery_side, Random& random) {
    sketch.fill(wing, Terrain::breakable);
    sketch.reserve(side_of(wing, gallery_side, street_width));
    const Area inside = side_of(wing, opposite(gallery_side), wing.height - 1);
    const std::vector<Area> rooms = divided(inside, room_sizes, random);
    for (const Area room : rooms) sketch.fill(room, Terrain::open);
    for (const Area room : rooms) {
        open_doorway(sketch, room, gallery_side, random);
        if (random.chance(doorway_percent)) open_doorway(sketch, room, Direction::right, random);
        furnish_room(sketch, room, random);
    }
}

}

void draw_rooms(Sketch& sketch, Random& random) {
    constexpr int gallery_width = 4;
    const int gallery = random.between(11, 19);
    const int south_wing = gallery + gallery_width;
    sketch.road(rows_from(gallery, gallery_width));
    build_wing(sketch, rows_from(0, gallery), Direction::down, random);
    build_wing(sketch, rows_from(south_wing, field_tiles - south_wing), Direction::up, random);
}

}
