#pragma once

#include "voxel_tanks/sound/sequencer.hpp"

namespace vt::sound {

class EffectPlayer {
public:
    explicit EffectPlayer(const Sequence& effect);

    StereoSample next();
    bool finished() const { return samples_left_ <= 0; }

private:
    Sequencer sequencer_;
    int samples_left_;
};

}
