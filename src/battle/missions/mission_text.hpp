#pragma once

#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {

bool is_mission_text(std::string_view text);
Map parse_mission(std::string_view text);
std::string mission_text(const Map& map);

}
