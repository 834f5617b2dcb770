#pragma once

#include "frame.hpp"

namespace vt::scene {

void draw_route_arrows(const DefenseFrame& frame);

}
