#pragma once

#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {

Colour face_under(const Highlight& highlight, const Button& button);
void draw_button(DrawList& list, const Widget& widget, const Highlight& highlight);

}
