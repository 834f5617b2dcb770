#pragma once

#include <functional>

#include "situation.hpp"

namespace vt::ai {

inline constexpr int tile_cost = 10;

using StopCost = std::function<int(Tile)>;

enum class Tanks : std::uint8_t { will_move, block };

Path find_route(const Situation& situation, const StopCost& stop_cost, Tanks tanks = Tanks::will_move);
int cost_of_falling_short(Tile spot, Tile goal);

}
