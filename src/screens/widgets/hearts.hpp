#pragma once

#include "voxel_tanks/scene/common/sprites.hpp"
#include "voxel_tanks/screens/common/results.hpp"
#include "voxel_tanks/ui/layout.hpp"

namespace vt::screens {

scene::StyledModel heart_pose(const voxel::Library& library, bool is_full);
ui::Element hearts(scene::Sprites& sprites, const Lives& lives, int side);

}
