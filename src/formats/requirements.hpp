#pragma once

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/core/bad_input.hpp"

namespace vt::formats {

inline void require(bool holds, std::string_view otherwise) {
    if (!holds) throw BadInput(std::string(otherwise));
}

inline bool is_lane(Length length) {
    return length % tile_length == 0 && length >= tiles(1) && length <= tiles(field_tiles - 1);
}

inline bool is_within_field(Point point, Length margin) {
    return std::min(point.x, point.y) >= margin && std::max(point.x, point.y) <= tiles(field_tiles) - margin;
}

inline bool is_on_a_lane(const battle::Tank& tank) {
    return is_within_field(tank.position, tank.size / 2) &&
           (is_lane(tank.position.x) || is_lane(tank.position.y));
}

inline bool is_on_a_lane(const battle::Shell& shell) {
    return is_within_field(shell.position, battle::shell_size / 2) &&
           is_within_field(shell.origin, battle::shell_size / 2) &&
           is_lane(is_horizontal(shell.direction) ? shell.position.y : shell.position.x);
}

}
