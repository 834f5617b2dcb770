#pragma once

#include <functional>

#include "situation.hpp"

namespace vt::ai {

inline constexpr int tile_cost = 10;

struct Beacon {
    Tile spot;
    int least_stop_cost = 0;
};

struct Goal {
    std::function<int(Tile)> stop_cost;
    std::vector<Beacon> beacons;
};

enum class Tanks : std::uint8_t { will_move, block };

Path find_route(const Situation& situation, const Goal& goal, Tanks tanks = Tanks::will_move);
int cost_of_falling_short(Tile spot, Tile goal);

}
