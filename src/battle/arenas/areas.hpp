#pragma once

#include <algorithm>
#include <vector>

#include "../maps/map_builder.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle::arenas {

inline constexpr Area whole_field{0, 0, field_tiles, field_tiles};
inline constexpr int last_tile = field_tiles - 1;
inline constexpr int street_width = 3;

struct Division {
    int shortest_side = 0;
    int longest_side = 0;
    int gap = 0;
};

constexpr Area square_at(Tile corner, int side) {
    return {corner.x, corner.y, side, side};
}

constexpr Area hull_area(Tile spot) {
    return square_at(spot, 2);
}

constexpr Area centred_on(Tile middle, int width, int height) {
    return {middle.x - width / 2, middle.y - height / 2, width, height};
}

constexpr Area rows_from(int y, int height) {
    return {0, y, field_tiles, height};
}

constexpr Area columns_from(int x, int width) {
    return {x, 0, width, field_tiles};
}

constexpr Area shifted(Area area, Direction direction, int steps) {
    return {area.x + step_x(direction) * steps, area.y + step_y(direction) * steps, area.width, area.height};
}

constexpr Tile middle_of(Area area) {
    return {area.x + area.width / 2, area.y + area.height / 2};
}

constexpr bool areas_meet(Area one, Area other) {
    return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
           other.y < one.y + one.height;
}

template <class Test>
bool holds_throughout(Area area, Test test) {
    for (int y = std::max(0, area.y); y < std::min(field_tiles, area.y + area.height); ++y)
        for (int x = std::max(0, area.x); x < std::min(field_tiles, area.x + area.width); ++x)
            if (!test(Tile{x, y})) return false;
    return true;
}

bool lies_on_field(Area area);
std::array<Tile, 4> corners_of(Area area);
Area side_of(Area area, Direction side, int depth = 1);
Area stretch_of(Area strip, int length, int inset, Random& random);
Tile tile_in(Area area, Random& random);
Area sized_between(int shortest, int longest, Random& random);
std::vector<Area> divided(Area area, Division division, Random& random);

}
