#include "voxel_tanks/defense/systems.hpp"

namespace vt::defense {
namespace {

void earn(State& state, const Rules& rules, Gold gold) {
    state.build_state.gold += gold;
    state.score += gold * rules.score_factor;
}

void ready_towers(BuildState& build_state) {
    for (Pad& pad : build_state.pads)
        if (std::optional<Tower>& tower = pad.tower)
            tower = {.kind = tower->kind, .level = tower->level, .aim = tower->aim, .ranks = tower->ranks};
}

}

void collect_bounties(State& state, const Rules& rules, Events& events) {
    std::erase_if(state.attackers, [&](const Attacker& attacker) {
        if (attacker.health > 0) return false;
        earn(state, rules, attacker.spawn.bounty);
        state.kill_score += attacker.spawn.bounty * rules.score_factor;
        ++state.kills;
        events.emplace_back(AttackerKilled{attacker.spawn, attacker.position});
        return true;
    });
}

void damage_base(State& state, const Rules& rules, Events& events) {
    std::erase_if(state.attackers, [&](const Attacker& attacker) {
        if (attacker.travelled < state.road.length()) return false;
        const int lives_lost = std::min(state.lives, rules.of(attacker.spawn.attacker_kind).lives_taken);
        state.lives -= lives_lost;
        events.emplace_back(BaseHit{lives_lost});
        return true;
    });
}

void decide_wave(State& state, const Rules& rules, Events& events) {
    if (state.lives == 0) {
        state.phase = Phase::lost;
        events.emplace_back(GameOver{state.score});
    } else if (state.entered == state.spawns.size() && state.attackers.empty()) {
        const Gold bonus = clearing_bonus(rules, state.wave);
        earn(state, rules, bonus);
        events.emplace_back(WaveCleared{state.wave++, bonus});
        state.phase = Phase::preparation;
        state.hazards.clear();
        ready_towers(state.build_state);
    }
}

}
