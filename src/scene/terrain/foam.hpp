#pragma once

#include "voxel_tanks/voxel/diorama.hpp"

namespace vt::scene {

void add_foam(voxel::HeightMap& ground, Colour foam);

}
