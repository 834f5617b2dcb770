#pragma once

#include "voxel_tanks/screens/field_layout.hpp"

namespace vt::screens {

enum class Toolbox : std::uint8_t {
    column_with_status_column,
    column_with_status_bar,
    block_with_status_bar
};

struct DefenseLayout {
    Toolbox toolbox;
    scene::Camera camera;
    ui::Canvas status;
    ui::Canvas tools;
};

DefenseLayout lay_out_defense(const ui::Viewport& viewport);

}
