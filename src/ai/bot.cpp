#include "voxel_tanks/ai/bot.hpp"

#include "aiming.hpp"
#include "enemies/controllers.hpp"
#include "manoeuvres.hpp"
#include "perception.hpp"
#include "steering.hpp"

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
                             .crate_detour = 12};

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
    const Skill skill = kind_ == BotKind::expert ? expert_skill : novice_skill;
    Blackboard& blackboard = blackboards_[index_of(tank_)];
    note_progress(blackboard.steering, self);
    return play_as(kind_, blackboard, {state, rules, sensors_, blackboards_, self, skill, seed_});
}

}
