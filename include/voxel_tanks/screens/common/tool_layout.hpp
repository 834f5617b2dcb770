#pragma once

#include "voxel_tanks/screens/common/field_layout.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

enum class ToolArrangement : std::uint8_t {
    column_with_status_column,
    column_with_status_bar,
    block_with_status_bar
};

struct ToolLayout {
    ToolArrangement arrangement;
    scene::Camera camera;
    ui::Canvas status;
    ui::Canvas tools;
};

ToolLayout lay_out_tools(const ui::Viewport& viewport);
ui::Widgets tool_tray(const ToolLayout& layout);

}
