#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt {

enum class Mode : std::uint8_t { battle };

constexpr auto names_of(Mode) {
    return name_list("battle");
}

}
