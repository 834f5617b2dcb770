#include "pathfinding.hpp"

#include "perception.hpp"

namespace vt::ai {
namespace {

using namespace battle;

using TrafficCosts = Grid<std::int16_t>;

constexpr std::int16_t closed = -1;
constexpr int standing_tank_cost = 4 * tile_cost;
constexpr int mine_cost = 20 * tile_cost;
constexpr int wariness_of_mud = 3;
constexpr int moving_tank_cost = tile_cost;
constexpr int shared_route_cost = tile_cost / 2;
constexpr int turn_cost = tile_cost / 2;
constexpr int reversal_cost = 3 * tile_cost;
constexpr int shortfall_cost = 4 * tile_cost;
constexpr Length traffic_range = tiles(6);

void add_traffic(TrafficCosts& traffic, Tile spot, int cost) {
    if (on_field(spot) && traffic[spot] != closed)
        traffic[spot] = cost == closed ? closed : static_cast<std::int16_t>(traffic[spot] + cost);
}

void add_traffic_around(TrafficCosts& traffic, Point hull, int cost) {
    const Tile first = tile_at({hull.x - hull_size, hull.y - hull_size});
    const Tile last = tile_at({hull.x + tile_length - 1, hull.y + tile_length - 1});
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) add_traffic(traffic, {x, y}, cost);
}

void add_shared_route(TrafficCosts& traffic, const Path& route) {
    for (std::size_t step = 1; step < route.size(); ++step) {
        const Direction side = clockwise(direction_to(route[step - 1], route[step]));
        for (const int offset : {-1, 0, 1})
            if (const Tile spot = moved(route[step], side, offset); traffic.value_or(spot, closed) == 0)
                traffic[spot] = shared_route_cost;
    }
}

TrafficCosts traffic_costs_for(const Situation& situation, Tanks tanks) {
    TrafficCosts traffic;
    for (const Tank& other : situation.state.tanks) {
        if (!other.alive || other.id == situation.self.id) continue;
        if (other.size > hull_size)
            for (const Tile corner : {Tile{-1, -1}, Tile{1, -1}, Tile{-1, 1}, Tile{1, 1}})
                add_traffic_around(traffic,
                                   {other.position.x + tiles(corner.x), other.position.y + tiles(corner.y)},
                                   closed);
        const bool near = within(other.position, situation.self.position, traffic_range);
        if (near && tanks == Tanks::block)
            add_traffic_around(traffic, other.position, closed);
        else if (!other.moving())
            add_traffic_around(traffic, other.position, standing_tank_cost);
        else if (near)
            add_traffic_around(traffic, other.position, moving_tank_cost);
        if (situation.is_ally(other) && other.id < situation.self.id &&
            situation.blackboard_of(other).steering.goal.kind == GoalKind::attack)
            add_shared_route(traffic, situation.blackboard_of(other).steering.route);
    }
    if (situation.skill.avoids_mines)
        for (const Thing& thing : situation.state.things)
            if (thing.kind == ThingKind::mine)
                add_traffic_around(traffic, hull_centre(thing.spot), mine_cost);
    return traffic;
}

int steering_cost(Direction arrival, Direction departure) {
    if (arrival == departure) return 0;
    return are_parallel(arrival, departure) ? reversal_cost : turn_cost;
}

class RouteCosts {
public:
    RouteCosts(const Situation& situation, const PathTarget& target, Tanks tanks)
        : nav_grid_(situation.sensors.nav_grid()),
          target_(target),
          traffic_(traffic_costs_for(situation, tanks)),
          mud_cost_(situation.self.ignores_mud
                        ? tile_cost
                        : situation.rules.mud_slowdown * tile_cost *
                              (situation.skill.knows_tricks && situation.state.terms ? wariness_of_mud : 1)),
          reload_cost_(situation.ploughs()
                           ? 0
                           : situation.rules.reload.count() * situation.speed() * tile_cost / tile_length),
          most_shots_(situation.self.explosive_shells > 0 ? 1 : situation.rules.wall_hits),
          may_breach_(tanks == Tanks::will_move && can_spare_shells(situation)) {}

    int of_step(Tile spot, Direction arrival, Direction direction) const {
        const NavEdge& edge = nav_grid_.edge(spot, direction);
        const int cost = traffic_[moved(spot, direction)];
        if (!edge.passable || cost == closed || (edge.wall_hits > 0 && !may_breach_)) return unreachable;
        return (edge.muddy ? mud_cost_ : tile_cost) +
               std::min<int>(most_shots_, edge.wall_hits) * reload_cost_ + steering_cost(arrival, direction) +
               cost;
    }

    int of_stopping(Tile spot) const { return target_.stop_cost(spot); }

    int least_remaining(Tile spot) const {
        int least = target_.heuristic_points.empty() ? 0 : unreachable;
        for (const HeuristicPoint& point : target_.heuristic_points)
            least = std::min(least, steps_between(spot, point.spot) * tile_cost + point.least_stop_cost);
        return least;
    }

private:
    const NavGrid& nav_grid_;
    const PathTarget& target_;
    TrafficCosts traffic_;
    int mud_cost_;
    int reload_cost_;
    int most_shots_;
    bool may_breach_;
};

}

Path find_route(const Situation& situation, const PathTarget& target, Tanks tanks) {
    return cheapest_path(situation.self.tile(), situation.self.facing, RouteCosts(situation, target, tanks));
}

int cost_of_falling_short(Tile spot, Tile target) {
    return steps_between(spot, target) * shortfall_cost;
}

}
