#pragma once

#include <vector>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/editor/limits.hpp"
#include "voxel_tanks/editor/tool_settings.hpp"

namespace vt::editor {

struct Stroke {
    ToolSettings tools;
    std::vector<Tile> path;
};

struct StrokeOutcome {
    battle::Map map;
    std::optional<Limit> limit_met;
};

std::vector<Tile> mirror_images(Tile corner, int side, Mirror mirror);
StrokeOutcome outcome_of(const battle::Map& map, const Stroke& stroke);
battle::Map painted(const battle::Map& map, const Stroke& stroke);

}
