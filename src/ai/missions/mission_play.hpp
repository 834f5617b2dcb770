#pragma once

#include "../situation.hpp"

namespace vt::ai {

std::optional<TankCommand> pursue_objective(Blackboard& blackboard, const Situation& situation);
std::optional<TankCommand> exploit_explosives(Blackboard& blackboard, const Situation& situation);
std::optional<TankCommand> fight_boss(Blackboard& blackboard, const Situation& situation);
std::optional<TankCommand> shoot_echo(const Situation& situation);
std::optional<TankCommand> break_stalemate(Blackboard& blackboard, const Situation& situation);
TankCommand lure_onto(Blackboard& blackboard, const Situation& situation, Tile thing, int blast_radius);
TankCommand search_field(Blackboard& blackboard, const Situation& situation);

}
