#pragma once

#include "frame.hpp"

namespace vt::scene {

void draw_route_arrows(const DefenseFrame& frame);
void draw_gate_and_base(const DefenseFrame& frame);

}
