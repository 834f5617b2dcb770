#pragma once

#include "voxel_tanks/sound/one_pole_filter.hpp"

namespace vt::sound {

class Compressor {
public:
    float gain_for(StereoSample frame, float volume);

private:
    OnePoleFilter power_{1};
};

}
