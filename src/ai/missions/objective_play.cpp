#include "../manoeuvres.hpp"
#include "../perception.hpp"
#include "../steering.hpp"
#include "mission_play.hpp"
#include "targets.hpp"
#include "voxel_tanks/battle/blast.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int missed_place_cost = 300 * tile_cost;
constexpr int pressing_within = 22;
constexpr int off_the_line_cost = 6 * tile_cost;

const Tank* nearest_raider(const Situation& situation, Tile base) {
    const Tank* nearest = nullptr;
    const auto distance = [&](const Tank& tank) {
        return 2 * steps_between(base, tank.tile()) + steps_between(situation.self.tile(), tank.tile());
    };
    for (const Tank& seen : situation.opponents())
        if (notices(situation, seen) && (nearest == nullptr || distance(seen) < distance(*nearest)))
            nearest = &seen;
    return nearest;
}

}

TankCommand lure_onto(Blackboard& blackboard, const Situation& situation, Tile thing, int blast_radius) {
    const auto stop_cost = [&situation, thing, blast_radius](Tile spot) {
        if (!blast_reaches_hull(situation.state.field.terrain, hull_centre(spot), blast_radius,
                                hull_centre(thing)))
            return missed_place_cost + cost_of_falling_short(spot, thing);
        return spot.x == thing.x || spot.y == thing.y ? 0 : off_the_line_cost;
    };
    return travel(blackboard, situation, {GoalKind::visit, thing}, [&] { return PathTarget{stop_cost}; });
}

TankCommand search_field(Blackboard& blackboard, const Situation& situation) {
    constexpr std::array corners{Tile{10, 10}, Tile{24, 10}, Tile{24, 24}, Tile{10, 24}};
    std::size_t& next = blackboard.patrol_route.next;
    const bool fell_short =
        blackboard.steering.arrived() && blackboard.steering.goal == Goal{GoalKind::visit, corners[next]};
    if (fell_short || steps_between(situation.self.tile(), corners[next]) <= 1)
        next = (next + 1) % corners.size();
    return visit(blackboard, situation, corners[next]);
}

std::optional<TankCommand> break_stalemate(Blackboard& blackboard, const Situation& situation) {
    constexpr Ticks stalemate_after = 30s;
    constexpr Ticks between_attempts = 15s;
    constexpr Ticks drives_away_for = 5s;
    const State& state = situation.state;
    if (!situation.rules.expedition || state.since_kill < stalemate_after ||
        state.since_kill % between_attempts > drives_away_for || boss_in(state, situation.rules) != nullptr)
        return std::nullopt;
    if (const auto sidestep = dodge(blackboard, situation)) return sidestep;
    return search_field(blackboard, situation);
}

std::optional<TankCommand> pursue_objective(Blackboard& blackboard, const Situation& situation) {
    const Objective objective = situation.state.terms->objective;
    if (const Thing* exit = nearest_thing(situation, ThingKind::exit);
        exit != nullptr && objective == Objective::exit)
        return travel(blackboard, situation, {GoalKind::visit, exit->spot}, [place = exit->spot] {
            return PathTarget{
                [place](Tile spot) {
                    return spot == place ? 0 : missed_place_cost + cost_of_falling_short(spot, place);
                },
                {{place}}};
        });
    if (const Thing* generator = nearest_thing(situation, ThingKind::generator))
        return assault(blackboard, situation, {hull_centre(generator->spot)});
    if (const Thing* depot = nearest_thing(situation, ThingKind::depot);
        depot != nullptr && objective == Objective::depots) {
        if (shells_left(situation.state) == 0)
            return lure_onto(blackboard, situation, depot->spot, situation.rules.missions.lob_radius);
        return assault(blackboard, situation, {hull_centre(depot->spot)});
    }
    const Thing* base = nearest_thing(situation, ThingKind::base);
    if (base == nullptr) return std::nullopt;
    const Tank* raider = nearest_raider(situation, base->spot);
    if (raider == nullptr) return TankCommand{};
    const bool may_take_cover =
        !situation.self.loaded() && steps_between(raider->tile(), base->spot) > pressing_within;
    if (situation.skill.knows_tricks &&
        (may_take_cover || spec_of(situation.rules, *raider).armour == Armour::front))
        return std::nullopt;
    return attack(blackboard, situation, raider->tile(), raider->facing);
}

}
