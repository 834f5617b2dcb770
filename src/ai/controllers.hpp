#pragma once

#include "situation.hpp"

namespace vt::ai {

TankCommand aggressive(Mind& mind, const Situation& situation);
TankCommand defensive(Mind& mind, const Situation& situation);
TankCommand patrol(Mind& mind, const Situation& situation);

}
