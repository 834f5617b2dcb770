#pragma once

#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

Model stacked(const Model& lower, const Model& upper, int height);
Model flanked(const Model& body, const Model& left_flank);

}
