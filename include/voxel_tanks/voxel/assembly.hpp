#pragma once

#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

Model stacked(const Model& lower, const Model& upper, int height);
Model with_side_parts(const Model& body, const Model& left_part);

}
