#pragma once

#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

std::string next_map_name(const Context& context);
battle::Map random_map(Context& context);

}
