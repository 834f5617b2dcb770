#include "voxel_tanks/ai/squad.hpp"

#include "controllers.hpp"
#include "steering.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int longest_crate_race = 14;

Skill enemy_skill(const Rules& rules, Ticks reaction, TankKind role) {
    const Tactics& tactics = rules.tactics;
    const bool hunter = role == TankKind::aggressive;
    return {.reaction = reaction,
            .dodge_percent = tactics.dodge_percent,
            .leads = tactics.all_lead || (hunter && tactics.hunters_lead),
            .flanks = tactics.flanks,
            .breaches = hunter,
            .range = role == TankKind::defensive ? tactics.sniping_range : tactics.firing_range,
            .crate_detour = longest_crate_race};
}

TankCommand play_role(TankKind role, Mind& mind, const Situation& situation) {
    if (situation.self.wind_up) return {.alert = situation.self.alert};
    switch (role) {
        case TankKind::aggressive: return aggressive(mind, situation);
        case TankKind::defensive: return defensive(mind, situation);
        case TankKind::patrol: return patrol(mind, situation);
        case TankKind::player: break;
    }
    return {};
}

}

Squad::Squad(const State& state, const Rules& rules, Seed seed)
    : seed_(seed), senses_(state, rules, Side::players) {
    for (const Tank& tank : state.tanks) minds_.push_back({.random = Random(derived(seed, tank.id))});
}

void Squad::recall(const SquadMemory& memory) {
    minds_ = memory.minds;
    senses_.recall(memory.sightings);
}

void Squad::command(const State& state, const Rules& rules, TankCommands& commands) {
    if (running(state.countdown)) return;
    senses_.observe(state, rules);
    const bool all_hunt = state.since_kill >= rules.tactics.hunt_after;
    const Ticks reaction = enemy_reaction(rules, state.level);
    for (const Tank& tank : state.tanks) {
        if (!tank.alive || tank.side() != Side::enemies) continue;
        const TankKind role = all_hunt ? TankKind::aggressive : tank.kind;
        const Situation situation{state, rules, senses_, minds_, tank, enemy_skill(rules, reaction, role),
                                  seed_};
        Mind& mind = minds_[index_of(tank.id)];
        TankCommand& command = commands[index_of(tank.id)];
        note_progress(mind.pilot, tank);
        command = play_role(role, mind, situation);
        if (role != tank.kind) command.alert = Alert::alarmed;
    }
}

}
