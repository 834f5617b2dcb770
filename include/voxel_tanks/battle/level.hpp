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
    int players = 1;
    StartPlacement placement = StartPlacement::within_reach;
};

Direction opening_facing(TankKind kind, Tile start);
Map map_of_level(const Setup& setup, const Rules& rules, int level);
State first_level(const Setup& setup, const Rules& rules, const Map& map);
State level_after(const State& cleared, const Setup& setup, const Rules& rules, const Map& map);
Events opening_events(const State& state);

}
