#pragma once

#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"
#include "voxel_tanks/ui/layout.hpp"

namespace vt::screens {

struct Portrait {
    battle::TankKind kind{};
    battle::Paint paint{};
    Colour tint = white;
    battle::HullShape hull{};
};

ui::Element tank_portrait(scene::Sprites& sprites, const Portrait& portrait, int side);

}
