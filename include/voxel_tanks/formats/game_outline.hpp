#pragma once

#include "voxel_tanks/formats/game_version.hpp"

namespace vt::formats {

struct GameOutline {
    GameKind kind = GameKind::replay;
    std::int64_t ticks = 0;
};

GameOutline outline_of(std::string_view text);

}
