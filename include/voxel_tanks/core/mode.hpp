#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt {

enum class Mode : std::uint8_t { battle, defense };

constexpr auto names_of(Mode) {
    return name_list("battle", "defense");
}

constexpr std::string_view stage_name(Mode mode) {
    return name_list("level", "wave")[index_of(mode)];
}

}
