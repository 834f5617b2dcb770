#pragma once

#include <memory>
#include <span>

#include <ebur128.h>

#include "voxel_tanks/sound/sequence.hpp"

namespace vt::test {

class LoudnessMeter {
public:
    void add(std::span<const sound::StereoSample> frames) {
        ebur128_add_frames_float(state_.get(), reinterpret_cast<const float*>(frames.data()), frames.size());
    }

    double overall_lufs() const { return reading(ebur128_loudness_global); }
    double momentary_lufs() const { return reading(ebur128_loudness_momentary); }

private:
    struct Destroy {
        void operator()(ebur128_state* state) const { ebur128_destroy(&state); }
    };

    double reading(int (*measure)(ebur128_state*, double*)) const {
        double lufs = 0;
        measure(state_.get(), &lufs);
        return lufs;
    }

    std::unique_ptr<ebur128_state, Destroy> state_{ebur128_init(2, sound::sample_rate, EBUR128_MODE_I)};
};

}
