#include "routing.hpp"

namespace vt::ai {
namespace {

using namespace battle;

using Tolls = Grid<std::int16_t>;

constexpr std::int16_t closed = -1;
constexpr int standing_tank_toll = 4 * tile_cost;
constexpr int moving_tank_toll = tile_cost;
constexpr int shared_route_toll = tile_cost / 2;
constexpr int turn_cost = tile_cost / 2;
constexpr int reversal_cost = 3 * tile_cost;
constexpr int shortfall_cost = 4 * tile_cost;
constexpr Length traffic_range = tiles(6);

void add_toll(Tolls& tolls, Tile spot, int toll) {
    if (on_field(spot) && tolls[spot] != closed)
        tolls[spot] = toll == closed ? closed : static_cast<std::int16_t>(tolls[spot] + toll);
}

void add_toll_around(Tolls& tolls, Point hull, int toll) {
    const Tile first = tile_at({hull.x - hull_size, hull.y - hull_size});
    const Tile last = tile_at({hull.x + tile_length - 1, hull.y + tile_length - 1});
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) add_toll(tolls, {x, y}, toll);
}

void add_shared_route(Tolls& tolls, const Path& route) {
    for (std::size_t step = 1; step < route.size(); ++step) {
        const Direction side = clockwise(direction_to(route[step - 1], route[step]));
        for (const int offset : {-1, 0, 1})
            if (const Tile spot = moved(route[step], side, offset); tolls.value_or(spot, closed) == 0)
                tolls[spot] = shared_route_toll;
    }
}

Tolls tolls_for(const Situation& situation, Tanks tanks) {
    Tolls tolls;
    for (const Tank& other : situation.state.tanks) {
        if (!other.alive || other.id == situation.self.id) continue;
        const bool near = within(other.position, situation.self.position, traffic_range);
        if (near && tanks == Tanks::block)
            add_toll_around(tolls, other.position, closed);
        else if (!other.moving())
            add_toll_around(tolls, other.position, standing_tank_toll);
        else if (near)
            add_toll_around(tolls, other.position, moving_tank_toll);
        if (situation.is_comrade(other) && other.id < situation.self.id &&
            situation.mind_of(other).pilot.errand.purpose == Purpose::attack)
            add_shared_route(tolls, situation.mind_of(other).pilot.route);
    }
    return tolls;
}

int steering_cost(Direction arrival, Direction departure) {
    if (arrival == departure) return 0;
    return are_parallel(arrival, departure) ? reversal_cost : turn_cost;
}

class RouteCosts {
public:
    RouteCosts(const Situation& situation, const Goal& goal, Tanks tanks)
        : survey_(situation.senses.survey()),
          goal_(goal),
          tolls_(tolls_for(situation, tanks)),
          reload_cost_(situation.rules.reload.count() * situation.speed() * tile_cost / tile_length),
          most_shots_(situation.self.explosive_shells > 0 ? 1 : situation.rules.wall_hits),
          may_breach_(tanks == Tanks::will_move) {}

    int of_step(Tile spot, Direction arrival, Direction direction) const {
        const Way& way = survey_.way(spot, direction);
        const int toll = tolls_[moved(spot, direction)];
        if (!way.passable || toll == closed || (way.wall_hits > 0 && !may_breach_)) return unreachable;
        return (way.muddy ? mud_slowdown : 1) * tile_cost +
               std::min<int>(most_shots_, way.wall_hits) * reload_cost_ + steering_cost(arrival, direction) +
               toll;
    }

    int of_stopping(Tile spot) const { return goal_.stop_cost(spot); }

    int least_remaining(Tile spot) const {
        int least = goal_.beacons.empty() ? 0 : unreachable;
        for (const Beacon& beacon : goal_.beacons)
            least = std::min(least, steps_between(spot, beacon.spot) * tile_cost + beacon.least_stop_cost);
        return least;
    }

private:
    const Survey& survey_;
    const Goal& goal_;
    Tolls tolls_;
    int reload_cost_;
    int most_shots_;
    bool may_breach_;
};

}

Path find_route(const Situation& situation, const Goal& goal, Tanks tanks) {
    return cheapest_path(situation.self.tile(), situation.self.facing, RouteCosts(situation, goal, tanks));
}

int cost_of_falling_short(Tile spot, Tile goal) {
    return steps_between(spot, goal) * shortfall_cost;
}

}
