#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt::ui {

enum class Language : std::uint8_t { en, hi };
constexpr auto names_of(Language) {
    return name_list("en", "hi");
}

}
