#pragma once

#include <array>
#include <cstddef>

#include "voxel_tanks/core/geometry.hpp"

namespace vt {

inline constexpr std::size_t field_area = std::size_t{field_tiles} * field_tiles;

inline constexpr auto all_tiles = [] {
    std::array<Tile, field_area> in_reading_order{};
    for (int index = 0; Tile & tile : in_reading_order) {
        tile = {index % field_tiles, index / field_tiles};
        ++index;
    }
    return in_reading_order;
}();

constexpr int reading_index(Tile tile) {
    return tile.y * field_tiles + tile.x;
}

template <class Value>
class Grid {
public:
    constexpr Grid() = default;
    constexpr explicit Grid(const Value& everywhere) { cells_.fill(everywhere); }

    constexpr Value& operator[](Tile tile) { return cells_[reading_index(tile)]; }
    constexpr const Value& operator[](Tile tile) const { return cells_[reading_index(tile)]; }

    constexpr Value value_or(Tile tile, Value outside) const {
        return on_field(tile) ? (*this)[tile] : outside;
    }

    constexpr auto begin() const { return cells_.begin(); }
    constexpr auto end() const { return cells_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::array<Value, field_area> cells_{};
};

}
