#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt::scene {

enum class SmokeShade : std::uint8_t { white_hot, yellow, orange, red, soot, grey, dust };

constexpr auto names_of(SmokeShade) {
    return name_list("white_hot", "yellow", "orange", "red", "soot", "grey", "dust");
}

}
