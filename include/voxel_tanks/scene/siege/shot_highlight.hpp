#pragma once

#include "voxel_tanks/core/graphics/colour.hpp"
#include "voxel_tanks/siege/events.hpp"

namespace vt::scene {

struct ShotHighlight {
    struct Step {
        Point at;
        Colour colour;
        siege::Health charge = 0;
        Ticks age{};
    };

    std::vector<Step> steps;
    Point muzzle;
    Direction direction = Direction::up;
    std::optional<Point> impact;
    siege::Health dealt = 0;
    int kills = 0;
    Ticks since_impact{};
    float dimming = 0;

    int towers() const { return static_cast<int>(steps.size()); }
};

void advance(ShotHighlight& shot, const siege::State& state, const siege::Events& events);

}
