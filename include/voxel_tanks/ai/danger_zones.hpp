#pragma once

#include "voxel_tanks/battle/state.hpp"

namespace vt::ai {

struct DangerZone {
    Point least;
    Point most;
    Ticks visible_for{};

    bool covers(Point hull) const {
        return hull.x >= least.x && hull.x <= most.x && hull.y >= least.y && hull.y <= most.y;
    }
};

DangerZone zone_between(Point one, Point other, Length reach, Ticks visible_for = 1min);
std::vector<DangerZone> mine_zones(const battle::State& state);
std::vector<DangerZone> warned_zones(const battle::State& state, const battle::Rules& rules);

}
