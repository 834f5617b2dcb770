#pragma once

#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/sound/one_pole_filter.hpp"
#include "voxel_tanks/sound/oscillator.hpp"

namespace vt::sound {

class EngineSound {
public:
    StereoSample next(EngineLoad load, float pan, float volume);

private:
    Oscillator cylinders_;
    Oscillator tracks_;
    OnePoleFilter revolutions_{0.12F, 30};
    OnePoleFilter loudness_{0.06F};
    OnePoleFilter grit_{0.1F};
    OnePoleFilter pan_{0.05F};
    OnePoleFilter muffler_ = OnePoleFilter::low_pass(420);
    float strain_phase_ = 0;
};

}
