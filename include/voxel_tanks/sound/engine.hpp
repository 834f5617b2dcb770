#pragma once

#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/sound/glide.hpp"
#include "voxel_tanks/sound/oscillator.hpp"

namespace vt::sound {

class Engine {
public:
    Frame next(EngineLoad load, float pan, float volume);

private:
    Oscillator cylinders_;
    Oscillator tracks_;
    Glide revolutions_{0.12F, 30};
    Glide loudness_{0.06F};
    Glide grit_{0.1F};
    Glide pan_{0.05F};
    Glide muffler_ = Glide::low_pass(420);
    float strain_phase_ = 0;
};

}
