#pragma once

#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

void choose_map(Context& context, const profile::NamedMap* chosen);

}
