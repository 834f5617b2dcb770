#pragma once

#include "situation.hpp"

namespace vt::ai {

std::optional<int> hits_to_open_line(const Situation& situation, Tile from, Direction direction,
                                     Length distance);
bool avoids(const AimState& aiming, const Situation& situation, Direction direction);

std::optional<TankCommand> take_shot(AimState& aiming, const Situation& situation);
TankCommand breach(const Situation& situation, Direction direction);

}
