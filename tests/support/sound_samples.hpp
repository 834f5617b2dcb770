#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "voxel_tanks/sound/effect_player.hpp"

namespace vt::test {

inline std::vector<sound::StereoSample> rendered(const sound::Sequence& effect) {
    std::vector<sound::StereoSample> frames;
    for (sound::EffectPlayer player(effect); !player.finished();) frames.push_back(player.next());
    return frames;
}

inline float peak_of(std::span<const sound::StereoSample> frames,
                     float sound::StereoSample::*side = &sound::StereoSample::left) {
    float peak = 0;
    for (const sound::StereoSample& frame : frames) peak = std::max(peak, std::abs(frame.*side));
    return peak;
}

}
