#pragma once

#include <limits>
#include <span>
#include <vector>

#include "voxel_tanks/core/grid.hpp"

namespace vt {

inline constexpr int unreachable = std::numeric_limits<int>::max();

using DistanceField = Grid<int>;

template <class CanEnter>
DistanceField distances_from(std::span<const Tile> sources, CanEnter can_enter) {
    DistanceField distances(unreachable);
    std::vector<Tile> reached(sources.begin(), sources.end());
    reached.reserve(field_area);
    for (const Tile source : sources) distances[source] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Tile here = reached[next];
        for (const Direction direction : directions) {
            const Tile there = moved(here, direction);
            if (!on_field(there) || distances[there] != unreachable || !can_enter(there)) continue;
            distances[there] = distances[here] + 1;
            reached.push_back(there);
        }
    }
    return distances;
}

}
