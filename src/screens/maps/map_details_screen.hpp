#pragma once

#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::screens::map_editor {

ScreenPointer map_sheet(Context& context, profile::NamedMap map, OnKept on_kept);

}
