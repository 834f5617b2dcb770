#pragma once

#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::screens::editor {

ScreenPointer map_sheet(Context& context, storage::NamedMap map, OnKept on_kept);

}
