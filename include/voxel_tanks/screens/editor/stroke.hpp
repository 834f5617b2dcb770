#pragma once

#include <vector>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/screens/editor/kit.hpp"

namespace vt::screens::editor {

struct Stroke {
    Kit kit;
    std::vector<Tile> path;
};

std::vector<Tile> mirror_images(Tile corner, int side, Mirror mirror);
battle::Map painted(const battle::Map& map, const Stroke& stroke);

}
