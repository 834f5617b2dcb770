#pragma once

#include "voxel_tanks/screens/context.hpp"

namespace vt::screens::editor {

void choose_map(Context& context, const storage::NamedMap* chosen);

}
