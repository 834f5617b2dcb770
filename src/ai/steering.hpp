#pragma once

#include "pathfinding.hpp"

namespace vt::ai {

using PathTargetMaker = std::function<PathTarget()>;

TankCommand travel(Blackboard& blackboard, const Situation& situation, Goal goal,
                   const PathTargetMaker& make_target);
TankCommand visit(Blackboard& blackboard, const Situation& situation, Tile place);
void note_progress(SteeringState& steering, const Tank& self);

}
