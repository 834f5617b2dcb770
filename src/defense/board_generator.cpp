#include <algorithm>
#include <span>

#include "voxel_tanks/defense/board.hpp"
#include "voxel_tanks/defense/editions.hpp"

namespace vt::defense {
namespace {

constexpr int shortest_stretch = 2;
constexpr int longest_stretch = 7;
constexpr int tries_per_stretch = 8;

bool is_inland(Cell cell) {
    return std::min(cell.x, cell.y) >= 1 && std::max(cell.x, cell.y) < board_cells - 1;
}

bool touches(Cell one, Cell other) {
    return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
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

bool offers_real_choices(const Road& road, const std::vector<Cell>& pads) {
    const auto view_from = [&](Cell pad) {
        return std::ranges::count_if(road.cells, [&](const RoadCell& paved) {
            return within(centre_of(paved.cell), centre_of(pad), 2 * cell_length);
        });
    };
    const auto [worst, best] = std::ranges::minmax(pads, {}, view_from);
    return view_from(best) >= 2 * view_from(worst);
}

std::vector<Cell> roadside(const Road& road) {
    std::vector<Cell> cells;
    for (const RoadCell& paved : road.cells) {
        for (const Direction side : directions) {
            const Cell cell = moved(paved.cell, side);
            const bool by_an_end = touches(cell, road.cells.front().cell) ||
                                   cell == moved(road.cells.back().cell, Direction::up);
            if (on_board(cell) && cell.y > 0 && !by_an_end && std::ranges::count(cells, cell) == 0 &&
                std::ranges::count(road.cells, cell, &RoadCell::cell) == 0)
                cells.push_back(cell);
        }
    }
    return cells;
}

}

Board generate_board(const Rules& rules, Seed seed) {
    const BoardSpec& spec = rules.board;
    Random random(hash_combine(seed, board_cells));
    while (true) {
        Road road = winding_road(spec, random);
        std::vector<Cell> pads = roadside(road);
        if (std::ssize(pads) < spec.pads) continue;
        add_mud(road, spec, random);
        random.shuffle(pads);
        pads.resize(spec.pads);
        if (offers_real_choices(road, pads))
            return {std::move(road),
                    {pads.begin(), pads.begin() + spec.open_pads},
                    {pads.begin() + spec.open_pads, pads.end()}};
    }
}

Board generate_board(Seed seed) {
    return generate_board(rules_for(Difficulty::normal), seed);
}

}
