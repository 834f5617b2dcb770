#pragma once

#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {

inline constexpr std::size_t longest_map_code = 4'096;

bool is_map_code(std::string_view text);
Map parse_map_code(std::string_view text);
std::string map_code(const Map& map);

}
