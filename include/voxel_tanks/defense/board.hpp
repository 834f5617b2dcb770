#pragma once

#include <vector>

#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/terrain.hpp"

namespace vt::defense {

inline constexpr int cell_tiles = 3;
inline constexpr int board_cells = field_tiles / cell_tiles;
inline constexpr Length cell_length = tiles(cell_tiles);

struct BoardSpec;
struct Rules;

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr Cell moved(Cell cell, Direction direction, int steps = 1) {
    return {cell.x + step_x(direction) * steps, cell.y + step_y(direction) * steps};
}

constexpr bool on_board(Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < board_cells && cell.y < board_cells;
}

inline bool touches(Cell one, Cell other) {
    return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
}

constexpr Point centre_of(Cell cell) {
    return {cell.x * cell_length + cell_length / 2, cell.y * cell_length + cell_length / 2};
}

constexpr Cell cell_of(Tile tile) {
    return {tile.x / cell_tiles, tile.y / cell_tiles};
}

struct RoadCell {
    Cell cell;
    Direction arrival = Direction::up;
    Direction departure = Direction::up;
    bool muddy = false;

    friend bool operator==(const RoadCell&, const RoadCell&) = default;
};

struct Road {
    std::vector<RoadCell> cells;

    Length length() const { return static_cast<int>(cells.size() - 1) * cell_length; }
    const RoadCell& cell_at(Length travelled) const;
    Direction heading_at(Length travelled) const;
    Point point_at(Length travelled, Length aside = 0) const;

    friend bool operator==(const Road&, const Road&) = default;
};

struct Board {
    Road road;
    std::vector<Cell> open_pads;
    std::vector<Cell> buried_pads;
};

Road winding_road(const BoardSpec& spec, Random& random);
void add_mud(Road& road, const BoardSpec& spec, Random& random);
Board generate_board(const Rules& rules, Seed seed);
Board generate_board(Seed seed);

}
