#include <algorithm>

#include "voxel_tanks/defense/board.hpp"
#include "voxel_tanks/defense/editions.hpp"

namespace vt::defense {
namespace {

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
