#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "voxel_tanks/core/distance_field.hpp"

namespace vt {

using Path = std::vector<Tile>;

class PathSearch {
public:
    PathSearch(Tile start, Direction facing) : start_(start) { reach(start, facing, 0); }

    template <class StepCost, class StopCost>
    Path cheapest(StepCost step_cost, StopCost stop_cost) {
        std::optional<Tile> best;
        int best_cost = unreachable;
        while (!frontier_.empty()) {
            const auto [cost, here] = take_nearest();
            if (cost >= best_cost) break;
            if (cost > costs_[here]) continue;
            if (const int extra = stop_cost(here); extra < best_cost - cost) {
                best = here;
                best_cost = cost + extra;
            }
            for (const Direction direction : directions)
                if (const int step = step_cost(here, arrivals_[here], direction); step != unreachable)
                    reach(moved(here, direction), direction, cost + step);
        }
        return best ? path_to(*best) : Path{};
    }

private:
    using Entry = std::uint64_t;
    static constexpr unsigned tile_bits = 16;

    void reach(Tile tile, Direction arrival, int cost) {
        if (!on_field(tile) || cost >= costs_[tile]) return;
        costs_[tile] = cost;
        arrivals_[tile] = arrival;
        frontier_.push(static_cast<Entry>(cost) << tile_bits | static_cast<Entry>(reading_index(tile)));
    }

    std::pair<int, Tile> take_nearest() {
        const Entry entry = frontier_.top();
        frontier_.pop();
        return {static_cast<int>(entry >> tile_bits), all_tiles[static_cast<std::uint16_t>(entry)]};
    }

    Path path_to(Tile end) const {
        Path path{end};
        while (path.back() != start_) path.push_back(moved(path.back(), opposite(arrivals_[path.back()])));
        std::ranges::reverse(path);
        return path;
    }

    Tile start_;
    Grid<int> costs_{unreachable};
    Grid<Direction> arrivals_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
};

}
