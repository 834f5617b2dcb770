#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"

namespace vt {

enum class Direction : std::uint8_t { up, right, down, left };

constexpr auto names_of(Direction) {
    return name_list("up", "right", "down", "left");
}

inline constexpr auto directions = every<Direction>();

constexpr Direction clockwise(Direction direction) {
    return stepped(direction, 1);
}

constexpr Direction opposite(Direction direction) {
    return stepped(direction, 2);
}

constexpr Direction anticlockwise(Direction direction) {
    return stepped(direction, 3);
}

constexpr bool is_horizontal(Direction direction) {
    return direction == Direction::left || direction == Direction::right;
}

constexpr bool are_parallel(Direction one, Direction other) {
    return is_horizontal(one) == is_horizontal(other);
}

constexpr int step_x(Direction direction) {
    return std::array{0, 1, 0, -1}[index_of(direction)];
}

constexpr int step_y(Direction direction) {
    return std::array{-1, 0, 1, 0}[index_of(direction)];
}

constexpr Direction main_direction(int x, int y) {
    if ((x < 0 ? -x : x) > (y < 0 ? -y : y)) return x < 0 ? Direction::left : Direction::right;
    return y < 0 ? Direction::up : Direction::down;
}

}
