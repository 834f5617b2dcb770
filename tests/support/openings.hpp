#pragma once

#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/defense/state.hpp"

namespace vt::test {

inline battle::State opening_of(const battle::Setup& setup, const battle::Rules& rules) {
    return first_level(setup, rules, map_of_level(setup, rules, setup.first_level));
}

inline defense::State opening_of(const defense::Setup& setup, const defense::Rules& rules) {
    return new_game(setup, rules, defense::generate_board(rules, setup.seed));
}

}
