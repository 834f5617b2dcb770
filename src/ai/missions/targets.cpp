#include "targets.hpp"

#include "../aiming.hpp"
#include "../perception.hpp"
#include "../steering.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int without_line_cost = 150 * tile_cost;
constexpr int shot_through_wall_cost = 8 * tile_cost;

std::optional<int> walls_before(const Situation& situation, Tile spot, Direction direction,
                                const Target& target) {
    const Point offset = target.at - hull_centre(spot);
    const Length distance = along(offset, direction);
    if (!target.can_be_hit[index_of(direction)] || std::abs(across(offset, direction)) > tile_length ||
        distance < tiles(target.least_distance) || distance > tiles(situation.skill.range))
        return std::nullopt;
    const auto hits = hits_to_open_line(situation, spot, direction, distance - tile_length);
    return hits == 0 || can_spare_shells(situation) ? hits : std::nullopt;
}

int cost_of_firing_from(const Situation& situation, Tile spot, const Target& target) {
    const Tile goal = nearest_spot(target.at);
    const bool is_in_line = spot.x == goal.x || spot.y == goal.y;
    const auto hits =
        is_in_line ? walls_before(situation, spot, direction_to(spot, goal), target) : std::nullopt;
    if (!hits) return without_line_cost + cost_of_falling_short(spot, goal);
    return std::abs(steps_between(spot, goal) - target.best_distance) * tile_cost * 3 / 2 +
           *hits * shot_through_wall_cost;
}

}

Target hit_only_by(Direction shell, Target target) {
    target.can_be_hit = {};
    target.can_be_hit[index_of(shell)] = true;
    return target;
}

const Thing* nearest_thing(const Situation& situation, ThingKind kind) {
    const Thing* nearest = nullptr;
    const auto distance = [&](const Thing& thing) {
        return steps_between(situation.self.tile(), thing.spot);
    };
    for (const Thing& thing : situation.state.things)
        if (thing.kind == kind && (nearest == nullptr || distance(thing) < distance(*nearest)))
            nearest = &thing;
    return nearest;
}

std::optional<TankCommand> shoot_at(const Situation& situation, const Target& target) {
    const Tank& self = situation.self;
    if (!self.loaded()) return std::nullopt;
    for (const Direction direction : directions)
        if (walls_before(situation, self.tile(), direction, target))
            return self.facing == direction ? shoot(direction) : face(direction);
    return std::nullopt;
}

TankCommand approach_any(Blackboard& blackboard, const Situation& situation,
                         std::span<const Target> targets) {
    const auto stop_cost = [&](Tile spot) {
        int least = unreachable;
        for (const Target& target : targets)
            least = std::min(least, cost_of_firing_from(situation, spot, target));
        return least;
    };
    return travel(blackboard, situation,
                  {GoalKind::visit, nearest_spot_on_field(nearest_spot(targets.front().at))},
                  [&] { return PathTarget{stop_cost}; });
}

TankCommand approach(Blackboard& blackboard, const Situation& situation, const Target& target) {
    return approach_any(blackboard, situation, {&target, 1});
}

TankCommand assault(Blackboard& blackboard, const Situation& situation, const Target& target) {
    if (const auto shot = shoot_at(situation, target)) return *shot;
    return approach(blackboard, situation, target);
}

}
