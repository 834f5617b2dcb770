#pragma once

#include "frame.hpp"

namespace vt::scene {

void draw_attacker(const DefenseFrame& frame, const AttackerStack& stack);
void draw_health_and_count(const DefenseFrame& frame, const AttackerStack& stack);

}
