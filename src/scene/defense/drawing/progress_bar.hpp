#pragma once

#include "frame.hpp"

namespace vt::scene {

inline void draw_bar(const DefenseFrame& frame, Vec3 centre, float width, float share, Colour colour) {
    const float height = 0.6F + width / 10;
    frame.renderer.draw_rect(centre, width + 1.4F, height + 1.4F, voxel::outline_colour);
    frame.renderer.draw_rect(centre - Vec3{width * (1 - share) / 2, 0}, width * share, height, colour);
}

}
