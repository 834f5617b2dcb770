#pragma once
#include <functional>
#include <vector>

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

struct ShotPreview {
    std::vector<Shell> legs;
    Events events;
};

using BeforeTick = std::function<void(State&)>;

ShotPreview preview_shot(State state, const Rules& rules, TankId shooter, Ticks longest,
                         const BeforeTick& before_tick = {});

}
