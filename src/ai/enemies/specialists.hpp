#pragma once

#include "../situation.hpp"

namespace vt::ai {

using MaybeCommand = std::optional<TankCommand>;

MaybeCommand charge_at_player(const Situation& situation);
MaybeCommand bombard(Blackboard& blackboard, const Situation& situation);
MaybeCommand tend_walls(Blackboard& blackboard, const Situation& situation);
MaybeCommand advance_behind_plate(Blackboard& blackboard, const Situation& situation);
MaybeCommand raid_base(Blackboard& blackboard, const Situation& situation);
TankCommand stand_guard(Blackboard& blackboard, const Situation& situation);
TankCommand stalk_with_large_hull(Blackboard& blackboard, const Situation& situation);

}
