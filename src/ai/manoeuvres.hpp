#pragma once

#include "situation.hpp"

namespace vt::ai {

std::optional<TankCommand> dodge(Mind& mind, const Situation& situation);
TankCommand attack(Mind& mind, const Situation& situation, Tile goal, Direction its_facing);
TankCommand back_away(Mind& mind, const Situation& situation, const Tank& from, int distance);

}
