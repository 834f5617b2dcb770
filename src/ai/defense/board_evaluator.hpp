#pragma once

#include <span>

#include "voxel_tanks/defense/state.hpp"

namespace vt::ai {

std::int64_t strength_of(std::span<const defense::Pad> pads, const defense::Road& road,
                         const defense::Rules& rules, int wave);

}
