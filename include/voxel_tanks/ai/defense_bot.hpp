#pragma once

#include <optional>

#include "voxel_tanks/ai/bot.hpp"
#include "voxel_tanks/defense/command.hpp"

namespace vt::ai {

struct DefenseBotConfig {
    BotKind skill = BotKind::expert;
    std::optional<defense::TowerKind> only_kind;
    bool merges = true;
    bool chases = false;
};

class DefenseBot {
public:
    DefenseBot(const DefenseBotConfig& config, Seed seed) : config_(config), random_(seed) {}

    defense::Commands commands(const defense::State& state, const defense::Rules& rules);

private:
    std::optional<defense::Command> as_novice(const defense::State& state, const defense::Rules& rules);
    std::optional<defense::Command> as_expert(const defense::State& state, const defense::Rules& rules);

    DefenseBotConfig config_;
    Random random_;
    bool arranged_ = true;
    defense::Gold saving_for_ = 0;
};

}
