#pragma once

#include "voxel_tanks/editor/map_document.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

ScreenPointer mission_dialog(Context& context, editor::MapDocument& document);

}
