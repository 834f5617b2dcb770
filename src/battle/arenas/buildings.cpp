#include "buildings.hpp"

#include <algorithm>
#include <utility>

#include "landscape.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int largest_house = 9;
constexpr int least_floor_for_two_doors = 56;
constexpr int width_of_bank = 2;
constexpr int shortest_field_wall = 3;
constexpr int longest_field_wall = 9;
constexpr int field_wall_attempts = 500;

bool suits_the_edges(Area site, int clearance) {
    return std::ranges::all_of(
        std::array{site.x, site.y, field_tiles - site.x - site.width, field_tiles - site.y - site.height},
        [clearance](int gap) { return gap == 0 || gap >= clearance; });
}

bool has_clearance(const Sketch& sketch, Area site, int clearance) {
    return sketch.is_drivable_throughout(site.grown(width_of_bank)) &&
           holds_throughout(site.grown(clearance), [&](Tile tile) { return !is_wall(sketch.terrain[tile]); });
}

bool open_door(Sketch& sketch, Area house, Direction side, Random& random) {
    const Area door = stretch_of(side_of(house, side), street_width, 2, random);
    const Area doorstep = shifted(door, side, 1);
    if (!lies_on_field(doorstep) || !sketch.is_drivable_throughout(doorstep)) return false;
    sketch.road(door);
    sketch.reserve(doorstep);
    return true;
}

bool has_room_for_wall(const Sketch& sketch, Tile tile, Direction heading, int built) {
    if (!sketch.is_vacant(square_at(tile, 1))) return false;
    const int depth = street_width + (built > 0 ? 1 : 0);
    const Area ahead = side_of(square_at(tile, 1).grown(street_width), heading, depth);
    return lies_on_field(ahead) && sketch.is_drivable_throughout(ahead);
}

Tile foot_of_wall(const Sketch& sketch, Tile from, Direction heading) {
    while (is_drivable(terrain_at(sketch.terrain, moved(from, opposite(heading)))))
        from = moved(from, opposite(heading));
    return from;
}

int build_field_wall(Sketch& sketch, Random& random) {
    const Direction heading = random.pick(directions);
    const Tile foot = foot_of_wall(sketch, tile_in(whole_field, random), heading);
    int length = 0;
    while (length < longest_field_wall &&
           has_room_for_wall(sketch, moved(foot, heading, length), heading, length))
        ++length;
    if (length < shortest_field_wall) return 0;
    for (int step = 0; step < length; ++step) sketch.terrain[moved(foot, heading, step)] = Terrain::breakable;
    return length;
}

}

std::optional<Area> find_site(const Sketch& sketch, Area size, int clearance, Random& random) {
    std::vector<Area> roomy;
    std::vector<Area> snug;
    for (const Tile corner : all_tiles) {
        const Area site{corner.x, corner.y, size.width, size.height};
        if (!lies_on_field(site) || !suits_the_edges(site, clearance) || !sketch.is_vacant(site) ||
            !has_clearance(sketch, site, clearance))
            continue;
        (sketch.is_drivable_throughout(site.grown(clearance + 1)) ? roomy : snug).push_back(site);
    }
    if (snug.empty() && roomy.empty()) return std::nullopt;
    return random.pick(snug.empty() ? roomy : snug);
}

void build_house(Sketch& sketch, Area area, Random& random) {
    sketch.outline(area, Terrain::breakable);
    if (random.chance(landscape_of(sketch.biome).stonework_percent))
        sketch.mark_corners(area, Terrain::solid);
    auto sides = directions;
    random.shuffle(sides);

    int doors = area.width * area.height >= least_floor_for_two_doors ? 2 : 1;
    for (const Direction side : sides)
        if (doors > 0 && open_door(sketch, area, side, random)) --doors;
}

void add_houses(Sketch& sketch, int count, Random& random) {
    for (int house = 0; house < count; ++house) {
        const int longest = std::max(smallest_house + 1, largest_house - house);
        const Area size = sized_between(smallest_house + 1, longest, random);
        if (const auto site = find_site(sketch, size, street_width, random))
            build_house(sketch, *site, random);
    }
}

void add_huts(Sketch& sketch, int count, Random& random) {
    constexpr std::array sizes{Area{0, 0, 2, 4}, Area{0, 0, 4, 2}, Area{0, 0, 3, 3},
                               Area{0, 0, 5, 2}, Area{0, 0, 2, 5}, Area{0, 0, 2, 2}};
    for (int hut = 0; hut < count; ++hut) {
        const Area size = random.pick(sizes);
        if (const auto site = find_site(sketch, size, street_width, random))
            sketch.fill(*site, Terrain::breakable);
    }
}

void add_field_walls(Sketch& sketch, int brick_percent, Random& random) {
    auto missing =
        std::ssize(all_tiles) * brick_percent / 100 - std::ranges::count(sketch.terrain, Terrain::breakable);
    for (int attempt = 0; attempt < field_wall_attempts && missing > 0; ++attempt)
        missing -= build_field_wall(sketch, random);
}

}
