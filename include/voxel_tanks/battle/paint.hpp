#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt::battle {

enum class Paint : std::uint8_t { cyan, blue, lime, green, pink, white, sand, steel };

constexpr auto names_of(Paint) {
    return name_list("cyan", "blue", "lime", "green", "pink", "white", "sand", "steel");
}

}
