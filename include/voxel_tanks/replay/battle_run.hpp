#pragma once

#include <optional>

#include "voxel_tanks/ai/bot.hpp"
#include "voxel_tanks/ai/squad.hpp"
#include "voxel_tanks/battle/level.hpp"

namespace vt::replay {

class BattleRun {
public:
    explicit BattleRun(battle::Setup setup, std::optional<ai::BotKind> driver = std::nullopt);

    battle::Events step(const battle::TankCommand& player = {});
    void next_level();

    const battle::Setup& setup() const { return setup_; }
    const battle::Rules& rules() const { return rules_; }
    const battle::State& state() const { return state_; }
    const ai::Squad& squad() const { return squad_; }
    bool driven_by_bot() const { return driver_.has_value(); }
    bool is_practice() const;

private:
    ai::Squad new_squad() const;
    std::optional<ai::Bot> new_bot() const;

    battle::Setup setup_;
    battle::Rules rules_;
    std::optional<ai::BotKind> driver_;
    battle::State state_;
    ai::Squad squad_;
    std::optional<ai::Bot> bot_;
    battle::TankCommands commands_;
};

}
