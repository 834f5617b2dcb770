#pragma once

#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::screens {

ScreenPointer map_details_screen(Context& context, profile::NamedMap map, OnSaved on_saved);

}
