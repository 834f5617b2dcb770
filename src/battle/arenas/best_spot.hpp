#pragma once

#include <optional>
#include <span>

#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle::arenas {

template <class Allows, class Merit>
std::optional<Tile> best_spot(std::span<const Tile> spots, Allows allows, Merit merit, int luck,
                              Random& random) {
    std::optional<Tile> best;
    int highest = 0;
    for (const Tile spot : spots) {
        const int score = merit(spot) + random.below(luck);
        if ((best && score <= highest) || !allows(spot)) continue;
        best = spot;
        highest = score;
    }
    return best;
}

}
