#pragma once

#include "../situation.hpp"

namespace vt::ai {

TankCommand aggressive(Blackboard& blackboard, const Situation& situation);
TankCommand defensive(Blackboard& blackboard, const Situation& situation);
TankCommand patrol(Blackboard& blackboard, const Situation& situation);

}
