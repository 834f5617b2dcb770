#pragma once

#include "voxel_tanks/ai/defense_bot.hpp"

namespace vt::ai {

struct Purchase {
    defense::Command command;
    defense::Gold price = 0;
    std::int64_t gain_per_gold = 0;
};

std::optional<Purchase> best_purchase(const defense::State& state, const defense::Rules& rules,
                                      const DefenseBotConfig& config);
std::optional<defense::Command> best_move(const defense::State& state, const defense::Rules& rules);

}
