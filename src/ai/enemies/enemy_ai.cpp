#include "voxel_tanks/ai/enemies/enemy_ai.hpp"

#include "../steering.hpp"
#include "controllers.hpp"

namespace vt::ai {
namespace {

using namespace battle;

Skill enemy_skill(const Rules& rules, Ticks reaction, TankKind role) {
    const Tactics& tactics = rules.tactics;
    const bool hunter = role == TankKind::aggressive;
    return {.reaction = reaction,
            .dodge_percent = tactics.dodge_percent,
            .leads = tactics.all_lead || (hunter && tactics.hunters_lead),
            .flanks = tactics.flanks,
            .breaches = hunter,
            .range = role == TankKind::defensive ? tactics.sniping_range : tactics.firing_range,
            .crate_detour = tactics.crate_race_distance};
}

TankCommand play_role(TankKind role, Blackboard& blackboard, const Situation& situation) {
    if (situation.self.wind_up) return {.alert = situation.self.alert};
    switch (role) {
        case TankKind::aggressive: return aggressive(blackboard, situation);
        case TankKind::defensive: return defensive(blackboard, situation);
        case TankKind::patrol: return patrol(blackboard, situation);
        case TankKind::player: break;
    }
    return {};
}

}

EnemyAi::EnemyAi(const State& state, const Rules& rules, Seed seed)
    : seed_(seed), sensors_(state, rules, Side::players) {
    for (const Tank& tank : state.tanks)
        blackboards_.push_back({.random = Random(hash_combine(seed, tank.id))});
}

void EnemyAi::restore(const EnemyMemory& memory) {
    blackboards_ = memory.blackboards;
    sensors_.restore(memory.sightings);
}

void EnemyAi::command(const State& state, const Rules& rules, TankCommands& commands) {
    if (running(state.countdown)) return;
    sensors_.observe(state, rules);
    const bool all_hunt = state.since_kill >= rules.tactics.hunt_after;
    const Ticks reaction = enemy_reaction(rules, state.level);
    for (const Tank& tank : state.tanks) {
        if (!tank.alive || tank.side() != Side::enemies) continue;
        const TankKind role = all_hunt ? TankKind::aggressive : tank.kind;
        const Situation situation{
            state, rules, sensors_, blackboards_, tank, enemy_skill(rules, reaction, role), seed_};
        Blackboard& blackboard = blackboards_[index_of(tank.id)];
        TankCommand& command = commands[index_of(tank.id)];
        note_progress(blackboard.steering, tank);
        command = play_role(role, blackboard, situation);
        if (role != tank.kind) command.alert = Alert::alarmed;
    }
}

}
