#pragma once

#include <map>
#include <optional>

#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/sound/cues.hpp"

namespace vt::game {

inline constexpr Ticks gap_between_like_sounds{5};

class CueThrottle {
public:
    explicit CueThrottle(Ticks gap) : gap_(gap) {}

    void tick() { now_ += one_tick; }

    void offer(const std::optional<sound::Cue>& cue, std::vector<sound::Cue>& cues) {
        if (!cue || now_ < quiet_until_[cue->effect]) return;
        quiet_until_[cue->effect] = now_ + gap_;
        cues.push_back(*cue);
    }

private:
    Ticks gap_;
    Ticks now_{};
    std::map<sound::Effect, Ticks> quiet_until_;
};

}
