#include "voxel_tanks/sound/limiter.hpp"

#include <cmath>

namespace vt::sound {
namespace {

constexpr float limiter_knee = 0.6F;
constexpr float limiter_ceiling = 0.97F;

float softly_limited(float sample) {
    constexpr float headroom = limiter_ceiling - limiter_knee;
    const float excess = std::abs(sample) - limiter_knee;
    return excess <= 0 ? sample
                       : std::copysign(limiter_knee + headroom * std::tanh(excess / headroom), sample);
}

}

void limit(std::span<StereoSample> frames) {
    for (StereoSample& frame : frames) frame = {softly_limited(frame.left), softly_limited(frame.right)};
}

}
