#include "voxel_tanks/replay/defense_match.hpp"

namespace vt::replay {

void DefenseMatch::give_orders(const Input& input, std::vector<Order>& orders) const {
    for (const defense::Command& command : input) orders.push_back({state.now, command});
}

defense::Events DefenseMatch::step(const Rules& rules, std::span<const Order> orders) {
    defense::Commands commands;
    for (const Order& order : orders) commands.push_back(order.command);
    return defense::step(state, rules, commands);
}

Seed DefenseMatch::checksum() const {
    Seed sum =
        derived(state.now.count(), state.wave, state.phase, state.lives, state.estate.gold, state.score);
    for (const defense::Pad& pad : state.estate.pads) {
        sum = derived(sum, pad.cell.x, pad.cell.y, pad.buried);
        if (pad.tower) sum = derived(sum, pad.tower->kind, pad.tower->level, pad.tower->aim);
    }
    for (const defense::Attacker& attacker : state.attackers)
        sum = derived(sum, attacker.health, attacker.position.x, attacker.position.y);
    return sum;
}

}
