#pragma once

#include "frame.hpp"

namespace vt::scene {

std::optional<defense::Tower> merge_preview_on(const DefenseFrame& frame, const defense::Pad& pad);
void draw_pad_highlight(const DefenseFrame& frame, const defense::Pad& pad);
void draw_pad_selection(const DefenseFrame& frame, const defense::Pad& pad);
void draw_cursor(const DefenseFrame& frame);
void draw_range(const DefenseFrame& frame);

}
