#include "voxel_tanks/ai/enemies/enemy_ai.hpp"

#include <utility>

#include "../steering.hpp"
#include "controllers.hpp"
#include "specialists.hpp"

namespace vt::ai {
namespace {

using namespace battle;

Skill enemy_skill(const Rules& rules, Ticks reaction, const TankSpec& spec, Behaviour role) {
    const Tactics& tactics = rules.tactics;
    const bool hunter = role == Behaviour::aggressive;
    const bool is_nimble = spec.has_gun && !running(spec.turn_time);
    return {.reaction = reaction,
            .dodge_percent = is_nimble ? tactics.dodge_percent : 0,
            .leads = tactics.all_lead || (hunter && tactics.hunters_lead),
            .flanks = tactics.flanks,
            .breaches = hunter,
            .range = role == Behaviour::defensive ? tactics.sniping_range : tactics.firing_range,
            .crate_detour = is_nimble ? tactics.crate_race_distance : 0,
            .avoids_mines = spec.ability != Ability::charge && spec.ability != Ability::lay_mine};
}

MaybeCommand use_speciality(Blackboard& blackboard, const Situation& situation) {
    const TankSpec& spec = situation.spec();
    if (spec.ability == Ability::charge && spec.is_boss())
        return stalk_with_large_hull(blackboard, situation);
    if (spec.ability == Ability::lob) return bombard(blackboard, situation);
    if (spec.ability == Ability::charge)
        if (const auto charge = charge_at_player(situation)) return charge;
    if (situation.self.posting.holds_position) return stand_guard(blackboard, situation);
    if (spec.ability == Ability::build) return tend_walls(blackboard, situation);
    if (spec.armour == Armour::front)
        if (const auto advance = advance_behind_plate(blackboard, situation)) return advance;
    return spec.behaviour == Behaviour::aggressive ? raid_base(blackboard, situation) : std::nullopt;
}

TankCommand behave(Behaviour role, Blackboard& blackboard, const Situation& situation) {
    switch (role) {
        case Behaviour::aggressive: return aggressive(blackboard, situation);
        case Behaviour::defensive: return defensive(blackboard, situation);
        case Behaviour::patrol: return patrol(blackboard, situation);
        case Behaviour::none: break;
    }
    return {};
}

TankCommand play_role(Behaviour role, Blackboard& blackboard, const Situation& situation) {
    const Tank& self = situation.self;
    if (self.wind_up || self.is_busy() || is_frozen(situation.state, self)) return {.alert = self.alert};
    if (!situation.state.terms) return behave(role, blackboard, situation);
    const MaybeCommand special = use_speciality(blackboard, situation);
    TankCommand command = special ? *special : behave(role, blackboard, situation);
    const TankSpec& spec = situation.spec();
    if (spec.ability == Ability::charge && !spec.has_gun)
        command.use_ability |= std::exchange(command.fire, false);
    if (spec.ability == Ability::lay_mine)
        command.use_ability = self.moving() && !running(self.ability.cooldown);
    return command;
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
    const Ticks reaction = enemy_reaction(rules, state.level);
    for (const Tank& tank : state.tanks) {
        if (!tank.alive || tank.side() != Side::enemies) continue;
        const TankSpec& spec = spec_of(rules, tank);
        if (spec.behaviour == Behaviour::none) continue;
        const Behaviour role = joins_hunt(state, rules, tank) ? Behaviour::aggressive : spec.behaviour;
        const Situation situation{
            state, rules, sensors_, blackboards_, tank, enemy_skill(rules, reaction, spec, role), seed_};
        Blackboard& blackboard = blackboards_[index_of(tank.id)];
        TankCommand& command = commands[index_of(tank.id)];
        if (!tank.restraint) note_progress(blackboard.steering, tank);
        command = play_role(role, blackboard, situation);
        if (role != spec.behaviour) command.alert = Alert::alarmed;
    }
}

}
