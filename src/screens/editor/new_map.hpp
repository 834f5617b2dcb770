#pragma once

#include "voxel_tanks/screens/context.hpp"

namespace vt::screens::editor {

std::string next_map_name(const Context& context);
battle::Map random_map(Context& context);

}
