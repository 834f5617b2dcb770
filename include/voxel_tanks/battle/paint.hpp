#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt::battle {

enum class Paint : std::uint8_t { cyan, blue, lime, green, pink, white, sand, steel };

enum class HullShape : std::uint8_t { standard, scout, heavy, hover };

constexpr auto names_of(HullShape) {
    return name_list("standard", "scout", "heavy", "hover");
}

constexpr int stars_to_unlock(HullShape shape) {
    return one_for_each<HullShape>(0, 12, 36, 60)[index_of(shape)];
}

constexpr auto names_of(Paint) {
    return name_list("cyan", "blue", "lime", "green", "pink", "white", "sand", "steel");
}

}
