#pragma once

#include "../situation.hpp"

namespace vt::ai {

struct Target {
    Point at;
    std::array<bool, directions.size()> can_be_hit{true, true, true, true};
    int best_distance = 7;
    int least_distance = 2;
};

Target hit_only_by(Direction shell, Target target);
const battle::Thing* nearest_thing(const Situation& situation, battle::ThingKind kind);
std::optional<TankCommand> shoot_at(const Situation& situation, const Target& target);
TankCommand approach(Blackboard& blackboard, const Situation& situation, const Target& target);
TankCommand approach_any(Blackboard& blackboard, const Situation& situation, std::span<const Target> targets);
TankCommand assault(Blackboard& blackboard, const Situation& situation, const Target& target);

}
