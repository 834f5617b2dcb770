#pragma once

#include <algorithm>

#include "voxel_tanks/core/terrain.hpp"

namespace vt {

template <class Matches>
constexpr bool touches(const TerrainGrid& terrain, Point point, Matches matches) {
    const Tile first = tile_at({point.x - 1, point.y - 1});
    const Tile last = tile_at(point);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            if (matches(terrain_at(terrain, {x, y}))) return true;
    return false;
}

template <class Obstructs>
bool is_clear_between(const TerrainGrid& terrain, Point from, Point to, Obstructs obstructs) {
    const Point span = to - from;
    for (const Direction axis : directions) {
        const Length length = along(span, axis);
        for (Length crossing = distance_to_grid_line(moved(from, axis, 1), axis) + 1; crossing < length;
             crossing += tile_length) {
            const auto part_of = [&](Length whole) {
                return static_cast<Length>(std::int64_t{whole} * crossing / length);
            };
            if (touches(terrain, {from.x + part_of(span.x), from.y + part_of(span.y)}, obstructs))
                return false;
        }
    }
    return true;
}

}
