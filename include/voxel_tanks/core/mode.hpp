#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt {

enum class Mode : std::uint8_t { battle, defense, campaign, expedition, siege };

constexpr auto names_of(Mode) {
    return name_list("battle", "defense", "campaign", "expedition", "siege");
}

constexpr bool has_towers(Mode mode) {
    return mode == Mode::defense || mode == Mode::siege;
}

constexpr bool ends_in_victory(Mode mode) {
    return mode == Mode::expedition || mode == Mode::siege;
}

constexpr std::string_view stage_name(Mode mode) {
    return name_list("level", "wave", "mission", "level", "wave")[index_of(mode)];
}

}
