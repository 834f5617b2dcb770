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
    const int samples = 1 + std::max(std::abs(span.x), std::abs(span.y)) / (tile_length / 4);
    for (int sample = 1; sample < samples; ++sample)
        if (touches(terrain, {from.x + span.x * sample / samples, from.y + span.y * sample / samples},
                    obstructs))
            return false;
    return true;
}

}
