#pragma once

#include "frame.hpp"

namespace vt::scene {

void draw_hazards(const DefenseFrame& frame);

}
