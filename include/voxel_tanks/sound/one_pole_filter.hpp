#pragma once

#include <cmath>
#include <numbers>

#include "voxel_tanks/sound/sequence.hpp"

namespace vt::sound {

class OnePoleFilter {
public:
    explicit OnePoleFilter(float seconds, float value = 0)
        : rate_(1 - std::exp(-1 / (seconds * sample_rate))), value_(value) {}

    static OnePoleFilter low_pass(float cutoff) {
        return OnePoleFilter(1 / (2 * std::numbers::pi_v<float> * cutoff));
    }

    float towards(float target) {
        constexpr float inaudible = 1e-9F;
        const float gap = target - value_;
        return value_ = std::abs(gap) < inaudible ? target : value_ + gap * rate_;
    }
    float value() const { return value_; }

private:
    float rate_;
    float value_;
};

}
