#include <algorithm>
#include <span>

#include "voxel_tanks/defense/board.hpp"
#include "voxel_tanks/defense/rules.hpp"

namespace vt::defense {
namespace {

constexpr int shortest_stretch = 2;
constexpr int longest_stretch = 7;
constexpr int tries_per_stretch = 8;

bool is_inland(Cell cell) {
    return std::min(cell.x, cell.y) >= 1 && std::max(cell.x, cell.y) < board_cells - 1;
}

bool can_pave(const Road& road, Direction direction, int steps) {
    const auto older =
        std::span(road.cells).first(road.cells.size() - std::min<std::size_t>(2, road.cells.size()));
    for (int step = 1; step <= steps; ++step) {
        const Cell cell = moved(road.cells.back().cell, direction, step);
        if (!is_inland(cell) ||
            std::ranges::any_of(older, [&](const RoadCell& paved) { return touches(paved.cell, cell); }))
            return false;
    }
    return true;
}

bool add_stretch(Road& road, const BoardSpec& spec, Random& random) {
    for (int tried = 0; tried < tries_per_stretch; ++tried) {
        const Direction last = road.cells.back().arrival;
        const Direction turn = random.chance(50) ? clockwise(last) : anticlockwise(last);
        const Direction direction = road.cells.size() == 1 ? last : turn;
        const int steps = random.between(shortest_stretch, longest_stretch);
        if (std::ssize(road.cells) + steps > spec.longest_road || !can_pave(road, direction, steps)) continue;
        road.cells.back().departure = direction;
        for (int step = 0; step < steps; ++step)
            road.cells.push_back({moved(road.cells.back().cell, direction), direction, direction});
        return true;
    }
    return false;
}

}

Road winding_road(const BoardSpec& spec, Random& random) {
    while (true) {
        const Direction inward = random.chance(50) ? Direction::right : Direction::left;
        Road road{
            {{{inward == Direction::right ? 0 : board_cells - 1, random.between(1, 3)}, inward, inward}}};
        while (add_stretch(road, spec, random))
            if (std::ssize(road.cells) >= spec.shortest_road && road.cells.back().cell.y >= board_cells / 2)
                return road;
    }
}

void add_mud(Road& road, const BoardSpec& spec, Random& random) {
    const int part = static_cast<int>(road.cells.size()) / spec.mud_stretches;
    for (int stretch = 0; stretch < spec.mud_stretches; ++stretch) {
        const int first = stretch * part + random.between(5, part - 6);
        road.cells[first].muddy = road.cells[first + 1].muddy = true;
    }
}

}
