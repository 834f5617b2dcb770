#pragma once

#include <algorithm>

#include "voxel_tanks/sound/sequence.hpp"

namespace vt::sound {

inline int whole_samples(float seconds) {
    return std::max(1, static_cast<int>(seconds * sample_rate));
}

inline float ramp(int position, int length) {
    return std::clamp(static_cast<float>(position) / static_cast<float>(length), 0.0F, 1.0F);
}

}
