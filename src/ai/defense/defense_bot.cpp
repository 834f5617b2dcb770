#include "voxel_tanks/ai/defense_bot.hpp"

#include "purchase_planner.hpp"

namespace vt::ai {
namespace {

using defense::Command;
using defense::Pad;
using defense::TowerKind;

constexpr Ticks chase_interval = 1s;
constexpr int least_cells_worth_a_chase = 4;

std::optional<Command> any_merge(const defense::BuildState& build_state) {
    for (const Pad& from : build_state.pads)
        for (const Pad& to : build_state.pads)
            if (from.id > to.id && from.tower && to.tower && from.tower->matches(*to.tower))
                return defense::Move{from.id, to.id};
    return std::nullopt;
}

std::optional<Command> chase(const defense::State& state, const defense::Rules& rules) {
    if (state.entered < state.spawns.size() || state.attackers.empty() ||
        state.wave_time % chase_interval != Ticks::zero())
        return std::nullopt;
    const Length rear = std::ranges::min(state.attackers, {}, &defense::Attacker::travelled).travelled;
    const auto road_left_near = [&](const Pad& pad, const defense::Tower& tower) {
        int cells = 0;
        for (Length ahead = rear; ahead < state.road.length(); ahead += defense::cell_length)
            cells += within(state.road.point_at(ahead), centre_of(pad.cell), reach_of(rules, tower)) ? 1 : 0;
        return cells;
    };
    for (const Pad& from : state.build_state.pads) {
        if (!from.tower || road_left_near(from, *from.tower) > 0) continue;
        for (const Pad& to : state.build_state.pads)
            if (!to.buried && (!to.tower || to.tower->level < from.tower->level) &&
                road_left_near(to, *from.tower) >= least_cells_worth_a_chase)
                return defense::Move{from.id, to.id};
    }
    return std::nullopt;
}

}

defense::Commands DefenseBot::commands(const defense::State& state, const defense::Rules& rules) {
    if (state.phase == defense::Phase::wave) {
        const auto move = config_.chases ? chase(state, rules) : std::nullopt;
        arranged_ = arranged_ && !move;
        return move ? defense::Commands{*move} : defense::Commands{};
    }
    std::optional<Command> command;
    if (config_.skill == BotKind::novice) command = as_novice(state, rules);
    if (config_.skill == BotKind::expert) command = as_expert(state, rules);
    return {command.value_or(defense::StartWave{})};
}

std::optional<Command> DefenseBot::as_novice(const defense::State& state, const defense::Rules& rules) {
    std::vector<defense::PadId> free;
    for (const Pad& pad : state.build_state.pads)
        if (!pad.buried && !pad.tower) free.push_back(pad.id);
    if (free.empty()) return any_merge(state.build_state);
    const TowerKind kind = random_.pick(tower_kinds(rules));
    const Command build = defense::Build{random_.pick(free), kind};
    return preview(state, rules, build).refusal ? std::nullopt : std::optional{build};
}

std::optional<Command> DefenseBot::as_expert(const defense::State& state, const defense::Rules& rules) {
    if (state.build_state.gold >= saving_for_) {
        const auto purchase = best_purchase(state, rules, config_);
        if (purchase && purchase->price <= state.build_state.gold) {
            arranged_ = false;
            saving_for_ = 0;
            return purchase->command;
        }
        saving_for_ = purchase ? purchase->price : state.build_state.gold + 1;
    }
    auto move = arranged_ ? std::nullopt : best_move(state, rules);
    arranged_ = !move;
    return move;
}

}
