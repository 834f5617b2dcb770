#include "voxel_tanks/sound/compressor.hpp"

namespace vt::sound {
namespace {

constexpr float threshold_at_full_volume = 0.02F;

}

float Compressor::gain_for(StereoSample frame, float volume) {
    const float power = power_.towards(frame.left * frame.left + frame.right * frame.right);
    const float threshold = threshold_at_full_volume * volume * volume;
    return power > threshold ? std::sqrt(threshold / power) : 1;
}

}
