#include "voxel_tanks/replay/defense_match.hpp"

namespace vt::replay {

void DefenseMatch::record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const {
    for (const defense::Command& command : input) timed_commands.push_back({state.now, command});
}

defense::Events DefenseMatch::step(const Rules& rules, std::span<const TimedCommand> timed_commands) {
    defense::Commands commands;
    for (const TimedCommand& timed : timed_commands) commands.push_back(timed.command);
    return defense::step(state, rules, commands);
}

Seed DefenseMatch::checksum(ChecksumVersion) const {
    return checksum_of(state);
}

Seed checksum_of(const defense::State& state) {
    Seed sum = hash_combine(state.now.count(), state.wave, state.phase, state.lives, state.build_state.gold,
                            state.score);
    for (const defense::Pad& pad : state.build_state.pads) {
        sum = hash_combine(sum, pad.cell.x, pad.cell.y, pad.buried);
        if (pad.tower) sum = hash_combine(sum, pad.tower->kind, pad.tower->level, pad.tower->aim);
    }
    for (const defense::Attacker& attacker : state.attackers)
        sum = hash_combine(sum, attacker.health, attacker.position.x, attacker.position.y);
    return sum;
}

}
