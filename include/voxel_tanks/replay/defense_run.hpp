#pragma once

#include <optional>

#include "voxel_tanks/ai/defense_bot.hpp"
#include "voxel_tanks/defense/step.hpp"

namespace vt::replay {

class DefenseRun {
public:
    explicit DefenseRun(const defense::Setup& setup, const std::optional<ai::Doctrine>& driver = std::nullopt)
        : setup_(setup), rules_(defense::rules_for(setup.difficulty)), state_(new_game(setup, rules_)) {
        if (driver) bot_.emplace(*driver, setup.seed);
    }

    defense::Events step(const defense::Commands& player = {}) {
        return defense::step(state_, rules_, bot_ ? bot_->commands(state_, rules_) : player);
    }

    const defense::Setup& setup() const { return setup_; }
    const defense::Rules& rules() const { return rules_; }
    const defense::State& state() const { return state_; }
    bool driven_by_bot() const { return bot_.has_value(); }
    bool is_practice() const { return driven_by_bot() || setup_.first_wave > 1; }

private:
    defense::Setup setup_;
    defense::Rules rules_;
    defense::State state_;
    std::optional<ai::DefenseBot> bot_;
};

}
