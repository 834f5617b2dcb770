#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt {

enum class Mode : std::uint8_t { battle, defense, campaign, expedition };

constexpr auto names_of(Mode) {
    return name_list("battle", "defense", "campaign", "expedition");
}

constexpr std::string_view stage_name(Mode mode) {
    return name_list("level", "wave", "mission", "level")[index_of(mode)];
}

}
