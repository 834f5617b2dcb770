#pragma once

#include "../sketch.hpp"

namespace vt::battle::arenas {

void flood_corners(Sketch& sketch, Random& random);
void add_ruined_corners(Sketch& sketch, int count, Random& random);
void add_screens(Sketch& sketch, int count, Random& random);

}
