#include "voxel_tanks/ai/siege_bot.hpp"

#include "siege_builder.hpp"

namespace vt::ai {

siege::Commands SiegeBot::commands(const siege::State& state, const siege::Rules& rules) {
    const bool plays = config_.skill == BotKind::expert || config_.skill == BotKind::novice;
    if (state.is_in_wave())
        return {siege::Steer{plays ? driver_.command(state, rules) : battle::TankCommand{}}};
    if (config_.skill == BotKind::expert) return {expert_build(state, rules, config_)};
    if (plays || !state.pact_offers.empty()) return {novice_build(state, rules, random_)};
    return {start_wave};
}

}
