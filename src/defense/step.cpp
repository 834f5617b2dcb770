#include "voxel_tanks/defense/step.hpp"

#include "systems.hpp"

namespace vt::defense {
namespace {

constexpr std::size_t most_undo_steps = 200;

void start_wave(State& state, const Rules& rules, Events& events) {
    state.phase = Phase::wave;
    state.recruits = muster(rules, state.wave);
    state.entered = 0;
    state.wave_time = Ticks::zero();
    state.undo_steps.clear();
    events.emplace_back(WaveStarted{state.wave});
}

void keep_undo_steps(State& state, Deed deed) {
    if (state.phase != Phase::preparation) return;
    if (deed == Deed::undone) return state.undo_steps.pop_back();
    if (state.undo_steps.size() == most_undo_steps) state.undo_steps.erase(state.undo_steps.begin());
    state.undo_steps.push_back(state.estate);
}

void obey(State& state, const Rules& rules, const Command& command, Events& events) {
    Answer answer = ask(state, rules, command);
    if (answer.refusal) {
        events.emplace_back(Refused{*answer.refusal});
        return;
    }
    if (answer.deed == Deed::started) return start_wave(state, rules, events);
    const Tower tower = answer.tower().value_or(Tower{});
    events.emplace_back(Done{answer.deed, answer.pad, answer.price, answer.tower(),
                             damage_of(rules, tower.kind, tower.level),
                             range_of(rules, tower.kind, tower.level)});
    keep_undo_steps(state, answer.deed);
    state.estate = std::move(answer.after);
}

void earn(State& state, const Rules& rules, Gold gold) {
    state.estate.gold += gold;
    state.score += gold * rules.score_factor;
}

void collect_bounties(State& state, const Rules& rules, Events& events) {
    std::erase_if(state.attackers, [&](const Attacker& attacker) {
        if (attacker.health > 0) return false;
        earn(state, rules, attacker.recruit.bounty);
        state.kill_score += attacker.recruit.bounty * rules.score_factor;
        ++state.kills;
        events.emplace_back(AttackerKilled{attacker.recruit, attacker.position});
        return true;
    });
}

void storm_base(State& state, const Rules& rules, Events& events) {
    std::erase_if(state.attackers, [&](const Attacker& attacker) {
        if (attacker.travelled < state.road.length()) return false;
        const int toll = std::min(state.lives, attacker.recruit.breed == Breed::boss ? rules.boss_toll : 1);
        state.lives -= toll;
        events.emplace_back(BaseHit{toll});
        return true;
    });
}

void decide_wave(State& state, const Rules& rules, Events& events) {
    if (state.lives == 0) {
        state.phase = Phase::lost;
        events.emplace_back(GameOver{state.score});
    } else if (state.entered == state.recruits.size() && state.attackers.empty()) {
        const Gold bonus = clearing_bonus(rules, state.wave);
        earn(state, rules, bonus);
        events.emplace_back(WaveCleared{state.wave++, bonus});
        state.phase = Phase::preparation;
        for (Pad& pad : state.estate.pads)
            if (pad.tower) pad.tower->setting_up = pad.tower->reload = Ticks::zero();
    }
}

}

Events step(State& state, const Rules& rules, const Commands& commands) {
    Events events;
    if (state.phase == Phase::lost) return events;
    state.now += one_tick;
    for (const Command& command : commands) obey(state, rules, command, events);
    if (state.phase != Phase::wave) return events;
    admit_attackers(state, events);
    march_attackers(state, rules);
    fire_towers(state, rules, events);
    collect_bounties(state, rules, events);
    storm_base(state, rules, events);
    decide_wave(state, rules, events);
    return events;
}

}
