#pragma once

#include "sketch.hpp"

namespace vt::battle::arenas {

struct Landscape {
    int stonework_percent = 0;
    int water_percent = 0;
    int mud_patches = 0;
    int boulders = 0;
    int collapses = 0;
    int lamps = 0;
};

Landscape landscape_of(Biome biome);

void dig_pool(Sketch& sketch, Area area, Random& random);
void weather(Sketch& sketch, Random& random);
void tidy_up(Sketch& sketch);

}
