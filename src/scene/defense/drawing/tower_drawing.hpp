#pragma once

#include "frame.hpp"

namespace vt::scene {

void draw_tower_on(const DefenseFrame& frame, const defense::Pad& pad);
void draw_carried_tower(const DefenseFrame& frame);
void draw_tower_status(const DefenseFrame& frame, const defense::Pad& pad);

}
