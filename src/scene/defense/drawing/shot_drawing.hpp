#pragma once

#include "frame.hpp"

namespace vt::scene {

void draw_tracer(const DefenseFrame& frame, const Tracer& tracer);

}
