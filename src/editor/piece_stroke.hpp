#pragma once

#include "voxel_tanks/editor/stroke.hpp"

namespace vt::editor {

StrokeOutcome outcome_of_placing(const battle::Map& map, const Stroke& stroke);

}
