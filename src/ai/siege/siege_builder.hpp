#pragma once

#include "voxel_tanks/ai/siege_bot.hpp"

namespace vt::ai {

inline constexpr siege::Command start_wave = defense::Command{defense::StartWave{}};

siege::Command expert_build(const siege::State& state, const siege::Rules& rules,
                            const SiegeBotConfig& config);
siege::Command novice_build(const siege::State& state, const siege::Rules& rules, Random& random);

}
