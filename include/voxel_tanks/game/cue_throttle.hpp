#pragma once

#include <map>
#include <optional>
#include <vector>

#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/sound/cues.hpp"

namespace vt::game {

class CueThrottle {
public:
    void offer(const std::optional<sound::Cue>& cue, Ticks now, std::vector<sound::Cue>& cues) {
        constexpr Ticks least_between_like_sounds{5};
        if (!cue || now < quiet_until_[cue->effect]) return;
        quiet_until_[cue->effect] = now + least_between_like_sounds;
        cues.push_back(*cue);
    }

private:
    std::map<sound::Effect, Ticks> quiet_until_;
};

}
