#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt {

enum class Difficulty : std::uint8_t { easy, normal, hard };

constexpr auto names_of(Difficulty) {
    return name_list("easy", "normal", "hard");
}

using Score = std::int64_t;

}
