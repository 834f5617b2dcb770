#pragma once

#include "voxel_tanks/defense/command.hpp"
#include "voxel_tanks/siege/state.hpp"

namespace vt::siege {

struct Deal {};

struct TakePact {
    Pact pact;
};

struct Steer {
    battle::TankCommand command;
};

using Command = std::variant<defense::Command, Deal, TakePact, Steer>;
using Commands = std::vector<Command>;

Gold deal_price(const State& state, const Rules& rules);
std::optional<defense::Refusal> refusal_of(const State& state, const Rules& rules, const Command& command);
State after_pact(State state, const Rules& rules, Pact pact);

}
