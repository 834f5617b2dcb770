#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "voxel_tanks/core/distance_field.hpp"

namespace vt {

using Path = std::vector<Tile>;

template <class Costs>
concept PathCosts = requires(const Costs& costs, Tile tile, Direction direction) {
    { costs.of_step(tile, direction, direction) } -> std::same_as<int>;
    { costs.of_stopping(tile) } -> std::same_as<int>;
    { costs.least_remaining(tile) } -> std::same_as<int>;
};

class Frontier {
public:
    explicit Frontier(int lowest) : lowest_(lowest) {
        newest_at_.fill(none);
        entries_.reserve(field_area);
    }

    bool empty() const { return waiting_ == 0; }

    void add(Tile tile, int priority) {
        std::int16_t& newest = newest_at_[std::clamp(priority, lowest_, lowest_ + window - 1) % window];
        entries_.push_back({static_cast<std::int16_t>(reading_index(tile)), newest});
        newest = static_cast<std::int16_t>(entries_.size() - 1);
        ++waiting_;
    }

    std::pair<int, Tile> take_lowest() {
        while (newest_at_[lowest_ % window] == none) ++lowest_;
        const Entry entry = entries_[newest_at_[lowest_ % window]];
        newest_at_[lowest_ % window] = entry.older;
        --waiting_;
        return {lowest_, all_tiles[entry.tile]};
    }

private:
    static constexpr int window = 1'024;
    static constexpr std::int16_t none = -1;

    struct Entry {
        std::int16_t tile;
        std::int16_t older;
    };

    int lowest_;
    int waiting_ = 0;
    std::array<std::int16_t, window> newest_at_{};
    std::vector<Entry> entries_;
};

inline Path path_back(const Grid<Direction>& arrivals, Tile start, Tile end) {
    Path path{end};
    while (path.back() != start) path.push_back(moved(path.back(), opposite(arrivals[path.back()])));
    std::ranges::reverse(path);
    return path;
}

template <PathCosts Costs>
Path cheapest_path(Tile start, Direction facing, const Costs& costs) {
    Grid<int> spent(unreachable);
    Grid<Direction> arrivals(facing);
    Grid<bool> settled;
    Frontier frontier(costs.least_remaining(start));
    spent[start] = 0;
    frontier.add(start, 0);
    Tile best = start;
    for (int best_cost = unreachable; !frontier.empty();) {
        const auto [least_cost, here] = frontier.take_lowest();
        if (least_cost >= best_cost) break;
        if (std::exchange(settled[here], true)) continue;
        if (const int stopping = costs.of_stopping(here); stopping < best_cost - spent[here]) {
            best = here;
            best_cost = spent[here] + stopping;
        }
        for (const Direction direction : directions) {
            const Tile there = moved(here, direction);
            if (!on_field(there) || settled[there]) continue;
            const int step = costs.of_step(here, arrivals[here], direction);
            if (step >= spent[there] - spent[here] || step == unreachable) continue;
            spent[there] = spent[here] + step;
            arrivals[there] = direction;
            frontier.add(there, spent[there] + costs.least_remaining(there));
        }
    }
    return path_back(arrivals, start, best);
}

}
