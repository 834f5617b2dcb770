#include "voxel_tanks/replay/battle_run.hpp"

#include "voxel_tanks/battle/step.hpp"

namespace vt::replay {

using namespace battle;

BattleRun::BattleRun(Setup setup, std::optional<ai::BotKind> driver)
    : setup_(std::move(setup)),
      rules_(rules_for(setup_.difficulty)),
      driver_(driver),
      state_(first_level(setup_, rules_)),
      squad_(new_squad()),
      bot_(new_bot()) {}

Events BattleRun::step(const TankCommand& player) {
    commands_.assign(state_.tanks.size(), {});
    commands_[index_of(first_player)] = bot_ ? bot_->command(state_, rules_) : player;
    squad_.command(state_, rules_, commands_);
    return battle::step(state_, rules_, commands_);
}

void BattleRun::next_level() {
    state_ = level_after(state_, setup_, rules_);
    squad_ = new_squad();
    bot_ = new_bot();
}

bool BattleRun::is_practice() const {
    return driven_by_bot() || setup_.first_level > 1 || setup_.custom_map;
}

ai::Squad BattleRun::new_squad() const {
    return {state_, rules_, derived(setup_.seed, state_.level, Side::enemies)};
}

std::optional<ai::Bot> BattleRun::new_bot() const {
    if (!driver_) return std::nullopt;
    return ai::Bot(*driver_, state_, rules_, derived(setup_.seed, state_.level, Side::players));
}

}
