#pragma once

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/ui/canvas.hpp"

namespace vt::screens {

enum class ReplayArrangement : std::uint8_t { two_columns, one_column, strips };

struct ReplayLayout {
    ReplayArrangement arrangement;
    scene::Camera camera;
    ui::Canvas status;
    ui::Canvas header;
    ui::Canvas transport;
};

ReplayLayout lay_out_replay(const ui::Viewport& viewport);

}
