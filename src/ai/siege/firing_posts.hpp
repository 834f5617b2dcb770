#pragma once

#include "voxel_tanks/ai/siege_bot.hpp"

namespace vt::ai {

struct PredictedHit {
    Length distance = 0;
    siege::Health health_in_line = 0;
    Length travelled = 0;
};

int road_cells_ahead_of(const siege::LineOfFire& line, Length beyond, const defense::Road& road);
std::optional<PredictedHit> predict_hit(const siege::State& state, const siege::Rules& rules,
                                        const siege::LineOfFire& line, Ticks delay);
Grid<bool> spots_in_danger(const siege::State& state, const siege::Rules& rules);

}
