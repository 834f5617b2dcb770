#pragma once

#include "voxel_tanks/sound/one_pole_filter.hpp"

namespace vt::sound {

class Ducker {
public:
    float gain_beside(StereoSample warning);

private:
    float recent_peak_ = 0;
    OnePoleFilter gain_{0.012F, 1};
};

}
