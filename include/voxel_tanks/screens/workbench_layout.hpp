#pragma once

#include "voxel_tanks/screens/field_layout.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

enum class Toolbox : std::uint8_t {
    column_with_status_column,
    column_with_status_bar,
    block_with_status_bar
};

struct WorkbenchLayout {
    Toolbox toolbox;
    scene::Camera camera;
    ui::Canvas status;
    ui::Canvas tools;
};

WorkbenchLayout lay_out_workbench(const ui::Viewport& viewport);
ui::Widget tool_tray(const WorkbenchLayout& layout);

}
