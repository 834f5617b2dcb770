#pragma once

#include "routing.hpp"

namespace vt::ai {

TankCommand travel(Mind& mind, const Situation& situation, Errand errand, const StopCost& stop_cost);
TankCommand visit(Mind& mind, const Situation& situation, Tile goal);
void note_progress(Pilot& pilot, const Tank& self, const TankCommand& command);

}
