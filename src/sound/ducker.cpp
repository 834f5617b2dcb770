#include "voxel_tanks/sound/ducker.hpp"

namespace vt::sound {
namespace {

constexpr float peak_fall_per_sample = 0.5F / sample_rate;
constexpr float peak_for_full_ducking = 0.12F;
constexpr float lowest_gain = 0.4F;

}

float Ducker::gain_beside(StereoSample warning) {
    const float peak =
        std::max({std::abs(warning.left), std::abs(warning.right), recent_peak_ - peak_fall_per_sample});
    recent_peak_ = std::min(peak, peak_for_full_ducking);
    return gain_.towards(std::lerp(1.0F, lowest_gain, recent_peak_ / peak_for_full_ducking));
}

}
