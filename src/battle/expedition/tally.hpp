#pragma once
#include "../damage.hpp"

namespace vt::battle {

void tally_shot(State& state, TankId shooter);
void tally_hit(State& state, TankId shooter);
int tally_wreck(State& state, const Tank& victim, Hit hit);

}
