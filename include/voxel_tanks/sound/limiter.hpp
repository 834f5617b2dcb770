#pragma once

#include <span>

#include "voxel_tanks/sound/sequence.hpp"

namespace vt::sound {

void limit(std::span<StereoSample> frames);

}
