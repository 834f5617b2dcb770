#pragma once

#include "../sketch.hpp"

namespace vt::battle::arenas {

void draw_town(Sketch& sketch, Random& random);
void draw_harbour(Sketch& sketch, Random& random);
void draw_river(Sketch& sketch, Random& random);
void draw_islands(Sketch& sketch, Random& random);
void draw_canyon(Sketch& sketch, Random& random);
void draw_orchard(Sketch& sketch, Random& random);
void draw_fort(Sketch& sketch, Random& random);
void draw_trenches(Sketch& sketch, Random& random);
void draw_amphitheatre(Sketch& sketch, Random& random);
void draw_rooms(Sketch& sketch, Random& random);
void draw_maze(Sketch& sketch, Random& random);

void draw_juggernaut_arena(Sketch& sketch, Random& random);
void draw_train_arena(Sketch& sketch, Random& random);
void draw_citadel_arena(Sketch& sketch, Random& random);
void draw_echo_arena(Sketch& sketch, Random& random);

}
