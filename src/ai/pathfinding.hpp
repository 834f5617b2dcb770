#pragma once

#include <functional>

#include "situation.hpp"

namespace vt::ai {

inline constexpr int tile_cost = 10;

struct HeuristicPoint {
    Tile spot;
    int least_stop_cost = 0;
};

struct PathTarget {
    std::function<int(Tile)> stop_cost;
    std::vector<HeuristicPoint> heuristic_points;
};

enum class Tanks : std::uint8_t { will_move, block };

Path find_route(const Situation& situation, const PathTarget& target, Tanks tanks = Tanks::will_move);
int cost_of_falling_short(Tile spot, Tile target);

}
