#pragma once

#include <vector>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/editor/tool_settings.hpp"

namespace vt::editor {

struct Stroke {
    ToolSettings tools;
    std::vector<Tile> path;
};

std::vector<Tile> mirror_images(Tile corner, int side, Mirror mirror);
battle::Map painted(const battle::Map& map, const Stroke& stroke);

}
