#pragma once

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::profile {

inline constexpr std::size_t largest_map_file = 64 * io::kilobytes;

inline battle::Map read_map(const io::Path& file, int room_for_enemies) {
    return io::read_as(file, largest_map_file, [&](std::string_view text) {
        battle::Map map = battle::parse_map(text);
        battle::with_starts(map, 1, room_for_enemies);
        return map;
    });
}

}
