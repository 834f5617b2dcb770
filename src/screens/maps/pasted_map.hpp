#pragma once

#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::screens {

void paste_map(Context& context, const OnSaved& on_saved);

}
