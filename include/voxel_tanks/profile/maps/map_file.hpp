#pragma once

#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::profile {

inline constexpr std::size_t largest_map_file = 64 * io::kilobytes;

battle::ParsedMap read_map_with_notes(const io::Path& file, int players, int enemies);
battle::Map read_mission(const io::Path& file);

}
