#pragma once

#include "voxel_tanks/ui/draw_list.hpp"

namespace vt::platform {

struct DrawCommand {
    Rect box;
    Pixel picture_corner;
    Picture picture;
    Colour colour;
    ui::Blend blend = ui::Blend::over;
};

}
