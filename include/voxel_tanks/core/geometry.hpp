#pragma once

#include <compare>
#include <cstdint>
#include <cstdlib>

#include "voxel_tanks/core/direction.hpp"

namespace vt {

using Length = std::int32_t;

inline constexpr Length tile_length = 60'000;
inline constexpr int field_tiles = 36;

struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
};

struct Point {
    Length x = 0;
    Length y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator-(Point to, Point from) { return {to.x - from.x, to.y - from.y}; }
};

constexpr Length tiles(int count) {
    return count * tile_length;
}

constexpr int whole_tiles(Length length) {
    return length >= 0 ? length / tile_length : -((tile_length - 1 - length) / tile_length);
}

constexpr bool on_field(Tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < field_tiles && tile.y < field_tiles;
}

constexpr Tile tile_at(Point point) {
    return {whole_tiles(point.x), whole_tiles(point.y)};
}

constexpr Point centre_of(Tile tile) {
    return {tiles(tile.x) + tile_length / 2, tiles(tile.y) + tile_length / 2};
}

constexpr Tile moved(Tile tile, Direction direction, int steps = 1) {
    return {tile.x + step_x(direction) * steps, tile.y + step_y(direction) * steps};
}

constexpr Point moved(Point point, Direction direction, Length distance) {
    return {point.x + step_x(direction) * distance, point.y + step_y(direction) * distance};
}

constexpr Length along(Point offset, Direction direction) {
    return offset.x * step_x(direction) + offset.y * step_y(direction);
}

constexpr Length across(Point offset, Direction direction) {
    return offset.y * step_x(direction) - offset.x * step_y(direction);
}

constexpr Length distance_to_grid_line(Point point, Direction direction) {
    const Length travelled = along(point, direction);
    return tiles(whole_tiles(travelled + tile_length - 1)) - travelled;
}

constexpr bool within(Point one, Point other, Length radius) {
    const std::int64_t x = one.x - other.x;
    const std::int64_t y = one.y - other.y;
    return x * x + y * y <= std::int64_t{radius} * radius;
}

inline bool within_square(Point one, Point other, Length half_side) {
    return std::abs(one.x - other.x) < half_side && std::abs(one.y - other.y) < half_side;
}

inline int steps_between(Tile one, Tile other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

constexpr Direction direction_to(Tile from, Tile to) {
    return main_direction(to.x - from.x, to.y - from.y);
}

}
