#pragma once
#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

struct LevelBonus {
    Score cleared = 0;
    Score accuracy = 0;
    Score unharmed = 0;
    Score victory = 0;

    Score total() const { return cleared + accuracy + unharmed + victory; }
};

int accuracy_percent(const State& state);
int lives_lost_in_level(const State& state);
bool is_expedition_won(const State& state);
LevelBonus level_bonus(const State& state, const Rules& rules);

}
