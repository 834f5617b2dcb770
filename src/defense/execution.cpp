#include "voxel_tanks/defense/systems.hpp"

namespace vt::defense {
namespace {

void start_wave(State& state, const Rules& rules, Events& events) {
    state.phase = Phase::wave;
    state.spawns = build_wave(rules, state.wave);
    state.entered = 0;
    state.wave_time = Ticks::zero();
    state.undo_steps.clear();
    events.emplace_back(WaveStarted{state.wave, is_boss_wave(rules, state.wave)});
}

void keep_undo_steps(State& state, const Rules& rules, CommandEffect effect) {
    if (state.phase != Phase::preparation) return;
    if (effect == CommandEffect::undone) return state.undo_steps.pop_back();
    if (std::ssize(state.undo_steps) >= rules.undo_steps) state.undo_steps.erase(state.undo_steps.begin());
    state.undo_steps.push_back(state.build_state);
}

void execute(State& state, const Rules& rules, const Command& command, Events& events) {
    CommandResult answer = preview(state, rules, command);
    if (answer.refusal) {
        events.emplace_back(CommandRefused{*answer.refusal});
        return;
    }
    if (answer.effect == CommandEffect::started) return start_wave(state, rules, events);
    const Tower tower = answer.tower().value_or(Tower{});
    const auto* move = std::get_if<Move>(&command);
    const auto* choice = std::get_if<ChooseBranch>(&command);
    events.emplace_back(CommandDone{
        answer.effect, answer.pad, answer.price, answer.tower(), damage_of(rules, tower.kind, tower.level),
        range_of(rules, tower.kind, tower.level), move != nullptr ? std::optional{move->from} : std::nullopt,
        choice != nullptr ? std::optional{choice->branch} : std::nullopt});
    keep_undo_steps(state, rules, answer.effect);
    state.build_state = std::move(answer.after);
}

}

void execute_commands(State& state, const Rules& rules, const Commands& commands, Events& events) {
    for (const Command& command : commands) execute(state, rules, command, events);
}

}
