#pragma once

#include "situation.hpp"

namespace vt::ai {

std::optional<TankCommand> dodge(Blackboard& blackboard, const Situation& situation);
TankCommand attack(Blackboard& blackboard, const Situation& situation, Tile target, Direction its_facing);
TankCommand back_away(Blackboard& blackboard, const Situation& situation, const Tank& from, int distance);

}
