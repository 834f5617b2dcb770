#pragma once

#include "voxel_tanks/core/names.hpp"

namespace vt {

enum class Biome : std::uint8_t { meadow, desert, snow, ruins };

constexpr auto names_of(Biome) {
    return name_list("meadow", "desert", "snow", "ruins");
}

}
