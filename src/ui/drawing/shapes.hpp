#pragma once

#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {

inline constexpr int steps_across_a_small_box = 8;

Rect top_of(Rect box, int height);
Rect bottom_of(Rect box, int height);
Colour side_of(Colour face);
Colour outline_of(Colour side);

void draw_stepped(DrawList& list, Rect box, int step, Colour colour);
void draw_drop_shadow(DrawList& list, Rect box, int step, int depth);
void draw_icon(DrawList& list, const Icon& icon, int line, Colour background);

}
