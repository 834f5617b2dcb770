#pragma once

#include "voxel_tanks/screens/common/results.hpp"
#include "voxel_tanks/ui/layout.hpp"

namespace vt::screens {

ui::Element hearts(const Lives& lives, int side);

}
