#include "voxel_tanks/ai/bot.hpp"

#include "aiming.hpp"
#include "enemies/controllers.hpp"
#include "manoeuvres.hpp"
#include "missions/mission_play.hpp"
#include "missions/targets.hpp"
#include "perception.hpp"
#include "steering.hpp"
#include "upgrades/upgrade_play.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr Skill novice_skill{.reaction = ticks(400ms),
                             .aiming = ticks(250ms),
                             .dodge_percent = 15,
                             .mistime_percent = 30,
                             .leads = true,
                             .breaches = true,
                             .range = 14,
                             .crate_detour = 6};

constexpr Skill expert_skill{.reaction = ticks(200ms),
                             .aiming = ticks(80ms),
                             .dodge_percent = 100,
                             .leads = true,
                             .flanks = true,
                             .breaches = true,
                             .range = 16,
                             .crate_detour = 12,
                             .avoids_mines = true,
                             .knows_tricks = true};

constexpr int reloading_distance = 9;
constexpr Ticks nearly_loaded = ticks(400ms);

TankCommand expert(Blackboard& blackboard, const Situation& situation, const Tank& enemy) {
    const auto shot = take_shot(blackboard.aiming, situation);
    if (shot && (shot->fire || !under_fire(situation, situation.self.position))) return *shot;
    if (const auto sidestep = dodge(blackboard, situation)) return *sidestep;
    if (const auto crate = crate_worth_a_race(blackboard.steering, situation))
        return visit(blackboard, situation, *crate);
    if (situation.self.reload > nearly_loaded)
        return back_away(blackboard, situation, enemy, reloading_distance);
    return attack(blackboard, situation, enemy.tile(), enemy.facing);
}

TankCommand close_in(Blackboard& blackboard, const Situation& situation, const Tank& enemy) {
    constexpr Ticks dug_in_after = 8s;
    constexpr Ticks stalemate = 20s;
    if (enemy.standing > dug_in_after || situation.state.since_kill / stalemate % 2 == 1)
        return assault(blackboard, situation, {enemy.position});
    return attack(blackboard, situation, enemy.tile(), enemy.facing);
}

TankCommand flank(Blackboard& blackboard, const Situation& situation, const Tank& plated) {
    Target target{.at = plated.position, .best_distance = 3};
    target.can_be_hit[index_of(opposite(plated.facing))] = false;
    if (plated.turning_to) target.can_be_hit[index_of(opposite(*plated.turning_to))] = false;
    return approach(blackboard, situation, target);
}

TankCommand expert_on_mission(Blackboard& blackboard, const Situation& situation) {
    const Point here = situation.self.position;
    auto shot = shoot_echo(situation);
    if (!shot) shot = take_shot(blackboard.aiming, situation);
    if (shot && (shot->fire || !(under_fire(situation, here) || is_in_hazard(situation, here)))) return *shot;
    if (const auto sidestep = dodge(blackboard, situation)) return *sidestep;
    if (should_lie_in_wait(situation)) return {};
    if (const auto command = exploit_explosives(blackboard, situation)) return *command;
    if (const auto crate = crate_worth_a_race(blackboard.steering, situation))
        return visit(blackboard, situation, *crate);
    if (const auto command = fight_boss(blackboard, situation)) return *command;
    if (const auto command = pursue_objective(blackboard, situation)) return *command;
    const Tank* enemy = nearest_opponent(situation);
    if (enemy == nullptr) return search_field(blackboard, situation);
    if (situation.self.reload > nearly_loaded)
        return back_away(blackboard, situation, *enemy, reloading_distance);
    if (spec_of(situation.rules, *enemy).armour == Armour::front) return flank(blackboard, situation, *enemy);
    return close_in(blackboard, situation, *enemy);
}

TankCommand novice_on_mission(Blackboard& blackboard, const Situation& situation) {
    if (const auto shot = take_shot(blackboard.aiming, situation)) return *shot;
    if (const auto sidestep = dodge(blackboard, situation)) return *sidestep;
    if (const auto crate = crate_worth_a_race(blackboard.steering, situation))
        return visit(blackboard, situation, *crate);
    if (const auto command = pursue_objective(blackboard, situation)) return *command;
    const Tank* enemy = nearest_opponent(situation);
    return enemy == nullptr ? search_field(blackboard, situation) : close_in(blackboard, situation, *enemy);
}

Ticks hesitation_for(Seed seed) {
    constexpr Ticks longest = ticks(1500ms);
    return Ticks{Random(seed).below(longest.count())};
}

Direction widest_opening(const Situation& situation, Tile spot) {
    return std::ranges::max(directions, {},
                            [&](Direction way) { return situation.edge(spot, way).open_range; });
}

int exposure(const Situation& situation, Tile spot) {
    const Direction covered = widest_opening(situation, spot);
    int open_flanks = 0;
    for (const Direction side : directions)
        if (side != covered)
            open_flanks +=
                situation.edge(spot, side).breaching_range + 2 * situation.edge(spot, side).open_range;
    return open_flanks * 2 * tile_cost;
}

PathTarget best_camping_spot(const Situation& situation) {
    return {[&situation](Tile spot) { return exposure(situation, spot); }};
}

TankCommand camper(Blackboard& blackboard, const Situation& situation) {
    const TankCommand command =
        travel(blackboard, situation, {GoalKind::visit}, [&] { return best_camping_spot(situation); });
    return blackboard.steering.arrived() && !command.drive
               ? shoot(widest_opening(situation, situation.self.tile()))
               : command;
}

TankCommand play_as(BotKind kind, Blackboard& blackboard, const Situation& situation) {
    if (kind == BotKind::expert || kind == BotKind::novice)
        if (const auto detour = break_stalemate(blackboard, situation)) return *detour;
    if (situation.state.terms && kind == BotKind::expert) return expert_on_mission(blackboard, situation);
    if (situation.state.terms && kind == BotKind::novice) return novice_on_mission(blackboard, situation);
    const Tank* enemy = nearest_opponent(situation);
    if (enemy == nullptr) return {};
    switch (kind) {
        case BotKind::novice: return aggressive(blackboard, situation);
        case BotKind::expert: return expert(blackboard, situation, *enemy);
        case BotKind::camper: return camper(blackboard, situation);
        case BotKind::idle: break;
    }
    return {};
}

}

Bot::Bot(BotKind kind, const State& state, const Rules& rules, Seed seed, TankId tank)
    : kind_(kind),
      seed_(seed),
      tank_(tank),
      sensors_(state, rules, Side::enemies),
      blackboards_(most_players, {.random = Random(seed)}) {}

TankCommand Bot::command(const State& state, const Rules& rules) {
    sensors_.observe(state, rules);
    const Tank& self = state.tank(tank_);
    if (!self.alive || running(state.countdown)) return {};
    if (state.terms && state.elapsed < hesitation_for(seed_)) return {};
    const Skill skill = kind_ == BotKind::expert ? expert_skill : novice_skill;
    Blackboard& blackboard = blackboards_[index_of(tank_)];
    note_progress(blackboard.steering, self);
    const Situation situation{state, rules, sensors_, blackboards_, self, skill, seed_};
    TankCommand command = play_as(kind_, blackboard, situation);
    command.fire = command.fire || should_burst_shell(situation);
    return command;
}

}
