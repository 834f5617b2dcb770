#pragma once

#include <optional>

#include "voxel_tanks/battle/events.hpp"
#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {

struct Setup {
    Seed seed = 0;
    Difficulty difficulty = Difficulty::normal;
    int enemies = Rules{}.usual_enemies;
    int first_level = 1;
    std::optional<Map> custom_map;
};

State first_level(const Setup& setup, const Rules& rules);
State level_after(const State& cleared, const Setup& setup, const Rules& rules);
Events opening_events(const State& state);

}
