#pragma once

#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens::map_editor {

void choose_map(Context& context, const profile::NamedMap* chosen);

}
