#pragma once

#include "voxel_tanks/screens/context.hpp"

namespace vt::screens::editor {

std::string shortened(const std::string& name, int most_letters);
std::string next_map_name(const Context& context);

}
