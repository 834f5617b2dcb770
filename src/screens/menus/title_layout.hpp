#pragma once

#include "voxel_tanks/ui/canvas.hpp"

namespace vt::screens {

struct TitleLayout {
    bool upright = false;
    ui::Canvas logo;
    ui::Canvas menu;
    ui::Canvas corner;
    Rect stage;
};

TitleLayout lay_out_title(const ui::Viewport& viewport, int menu_height);

}
