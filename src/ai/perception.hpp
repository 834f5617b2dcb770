#pragma once

#include "situation.hpp"

namespace vt::ai {

bool notices(const Situation& situation, const Tank& seen);
bool can_spare_shells(const Situation& situation);
const Tank* nearest_opponent(const Situation& situation);
bool sees(const Situation& situation, const Tank& opponent);
std::optional<Tile> heard_shot(const Situation& situation);
std::optional<Tile> crate_worth_a_race(const SteeringState& steering, const Situation& situation);

bool under_fire(const Situation& situation, Point hull);
bool is_in_hazard(const Situation& situation, Point hull);
bool is_dangerous(const Situation& situation, Point hull);
bool crosses_friendly_fire(const Situation& situation, Point hull);

}
