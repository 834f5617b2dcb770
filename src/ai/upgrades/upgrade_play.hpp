#pragma once
#include <optional>

#include "../situation.hpp"

namespace vt::ai {

std::optional<Direction> best_upgraded_aim(const AimState& aiming, const Situation& situation);
bool should_burst_shell(const Situation& situation);
bool should_lie_in_wait(const Situation& situation);

}
