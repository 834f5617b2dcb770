#include "voxel_tanks/replay/siege_match.hpp"

#include "voxel_tanks/replay/defense_match.hpp"

namespace vt::replay {

void SiegeMatch::record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const {
    for (const siege::Command& command : input)
        if (const auto* steer = std::get_if<siege::Steer>(&command);
            steer == nullptr || steer->command != state.steering)
            timed_commands.push_back({state.now, command});
}

siege::Events SiegeMatch::step(const Rules& rules, std::span<const TimedCommand> timed_commands) {
    siege::Commands commands;
    for (const TimedCommand& timed : timed_commands) commands.push_back(timed.command);
    return siege::step(state, rules, commands);
}

Seed SiegeMatch::checksum(ChecksumVersion) const {
    const battle::Tank& tank = state.tank();
    Seed sum = hash_combine(checksum_of(state.site), state.now.count(), state.score, state.deals, state.won,
                            tank.position.x, tank.position.y, tank.facing, tank.shots_fired,
                            state.tally.tank_damage);
    for (const siege::Pact pact : state.pacts) sum = hash_combine(sum, pact);
    for (const defense::Offer& offer : state.site.build_state.offers)
        sum = hash_combine(sum, offer.kind, offer.level, offer.price, offer.sold);
    for (const defense::Pad& pad : state.site.build_state.pads)
        if (pad.tower)
            sum = hash_combine(sum, pad.tower->ranks.front(), pad.tower->ranks.back(),
                               pad.tower->recharge.count());
    return sum;
}

}
