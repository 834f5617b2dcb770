#include "manoeuvres.hpp"

#include "aiming.hpp"
#include "perception.hpp"
#include "steering.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int duelling_distance = 8;
constexpr int no_firing_line_cost = 30 * tile_cost;
constexpr int wall_hit_cost = 3 * tile_cost;
constexpr int shared_side_cost = 20 * tile_cost;
constexpr int head_on_cost = 10 * tile_cost;
constexpr int exposed_cost = 12 * tile_cost;

using SideCosts = std::array<int, directions.size()>;

bool is_lined_up(Tile one, Tile other) {
    return one.x == other.x || one.y == other.y;
}

SideCosts side_costs(const Blackboard& blackboard, const Situation& situation, Direction its_facing) {
    SideCosts costs{};
    for (const Tank& other : situation.state.tanks) {
        if (!situation.is_ally(other)) continue;
        const SteeringState& steering = situation.blackboard_of(other).steering;
        if (steering.goal.kind == GoalKind::attack && !steering.route.empty())
            costs[index_of(direction_to(steering.route.back(), steering.goal.place))] = shared_side_cost;
    }
    if (situation.skill.flanks) costs[index_of(opposite(its_facing))] += head_on_cost;
    for (const Direction direction : directions)
        if (avoids(blackboard.aiming, situation, direction))
            costs[index_of(direction)] += no_firing_line_cost;
    return costs;
}

std::optional<int> firing_spot_cost(const Situation& situation, Tile spot, Tile target,
                                    const SideCosts& sides) {
    const int distance = steps_between(spot, target);
    if (!is_lined_up(spot, target) || distance < 2 || distance > situation.skill.range) return std::nullopt;
    const Direction direction = direction_to(spot, target);
    const auto hits = hits_to_open_line(situation, spot, direction, tiles(distance));
    if (!hits) return std::nullopt;
    return std::abs(distance - duelling_distance) * tile_cost * 3 / 2 + *hits * wall_hit_cost +
           sides[index_of(direction)];
}

bool is_exposed_to(const Situation& situation, Tile spot, const Tank& opponent) {
    const Direction direction = direction_to(spot, opponent.tile());
    const Point offset = opponent.position - hull_centre(spot);
    return std::abs(across(offset, direction)) < hull_size &&
           tiles(situation.edge(spot, direction).open_range) + hull_size > along(offset, direction);
}

PathTarget firing_spot(const Situation& situation, Tile target, const SideCosts& sides) {
    PathTarget spots{[&situation, target, sides](Tile spot) {
        return firing_spot_cost(situation, spot, target, sides)
            .value_or(no_firing_line_cost + cost_of_falling_short(spot, target));
    }};
    for (const Direction aim : directions)
        spots.heuristic_points.push_back(
            {moved(target, aim, -duelling_distance),
             std::min(sides[index_of(aim)], no_firing_line_cost - duelling_distance * tile_cost)});
    return spots;
}

PathTarget sheltered_spot(const Situation& situation, int distance) {
    return {[&situation, distance](Tile spot) {
        int cost = 0;
        for (const Tank& opponent : situation.opponents())
            cost += std::max(0, distance - steps_between(spot, opponent.tile())) * 3 * tile_cost +
                    (is_exposed_to(situation, spot, opponent) ? exposed_cost : 0);
        return cost;
    }};
}

PathTarget safe_spot(const Situation& situation) {
    return {
        [&situation](Tile spot) { return is_dangerous(situation, hull_centre(spot)) ? exposed_cost : 0; }};
}

}

std::optional<TankCommand> dodge(Blackboard& blackboard, const Situation& situation) {
    const bool mid_dodge = blackboard.steering.goal.kind == GoalKind::dodge && !blackboard.steering.arrived();
    if (!mid_dodge && !is_dangerous(situation, situation.self.position)) return std::nullopt;
    return travel(blackboard, situation, {GoalKind::dodge}, [&] { return safe_spot(situation); });
}

TankCommand attack(Blackboard& blackboard, const Situation& situation, Tile target, Direction its_facing) {
    const auto make_target = [&] {
        return firing_spot(situation, target, side_costs(blackboard, situation, its_facing));
    };
    const TankCommand command =
        travel(blackboard, situation, {GoalKind::attack, target}, std::ref(make_target));
    const bool waiting = blackboard.steering.arrived() && !command.drive && !situation.self.moving();
    return waiting && is_lined_up(situation.self.tile(), target)
               ? face(direction_to(situation.self.tile(), target))
               : command;
}

TankCommand back_away(Blackboard& blackboard, const Situation& situation, const Tank& from, int distance) {
    return travel(blackboard, situation, {GoalKind::withdraw, from.tile()},
                  [&] { return sheltered_spot(situation, distance); });
}

}
