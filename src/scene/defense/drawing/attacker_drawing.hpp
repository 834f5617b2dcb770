#pragma once

#include "frame.hpp"

namespace vt::scene {

Vec3 stack_position(const DefenseFrame& frame, const AttackerStack& stack);
void draw_afflictions(const DefenseFrame& frame, const AttackerStack& stack);
void draw_attacker(const DefenseFrame& frame, const AttackerStack& stack);
void draw_health_and_count(const DefenseFrame& frame, const AttackerStack& stack);

}
