#include "systems.hpp"

namespace vt::defense {
namespace {

void earn(State& state, const Rules& rules, Gold gold) {
    state.estate.gold += gold;
    state.score += gold * rules.score_factor;
}

void ready_towers(Estate& estate) {
    for (Pad& pad : estate.pads)
        if (pad.tower) pad.tower->setting_up = pad.tower->reload = Ticks::zero();
}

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
        ready_towers(state.estate);
    }
}

}
