#pragma once

#include <array>

#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle::arenas {

using Course = std::array<int, field_tiles>;

Course meander(int middle_row, int swing, Random& random);

}
