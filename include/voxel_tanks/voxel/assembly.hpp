#pragma once

#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

void mount(Model& whole, const Model& part, Pixel corner, int height);
Model stacked(const Model& lower, const Model& upper, int height, int setback = 0);
Model with_side_parts(const Model& body, const Model& left_part);

}
