#pragma once

#include "routing.hpp"

namespace vt::ai {

using GoalMaker = std::function<Goal()>;

TankCommand travel(Mind& mind, const Situation& situation, Errand errand, const GoalMaker& make_goal);
TankCommand visit(Mind& mind, const Situation& situation, Tile place);
void note_progress(Pilot& pilot, const Tank& self);

}
