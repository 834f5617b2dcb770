#pragma once

#include <optional>
#include <string_view>

#include "voxel_tanks/core/terrain.hpp"

namespace vt::battle {

inline constexpr std::string_view terrain_marks = ".%~#@";

constexpr char mark_of(Terrain terrain) {
    return terrain_marks[index_of(terrain)];
}

constexpr std::optional<Terrain> terrain_marked(char32_t mark) {
    for (const Terrain terrain : every<Terrain>())
        if (static_cast<char32_t>(mark_of(terrain)) == mark) return terrain;
    return std::nullopt;
}

}
