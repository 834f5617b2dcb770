#include <tuple>
#include <utility>

#include "systems.hpp"
#include "voxel_tanks/battle/bosses.hpp"

namespace vt::battle {
namespace {

struct Slide {
    Direction direction;
    Length distance;
};

struct Traffic {
    const State& state;
    const Rules& rules;
    TerrainGrid terrain = with_solid_things(state, Terrain::water);

    bool fits(const Tank& tank, Tile spot) const { return hull_fits(terrain, spot, tank.size); }
};

Length room_ahead(const Traffic& traffic, const Tank& tank, Direction direction) {
    Length room = room_before_terrain(traffic.terrain, tank, direction);
    for (const Tank& other : traffic.state.tanks) {
        const Length contact = (tank.size + other.size) / 2;
        if (!other.alive || !within_square(other.position, tank.position, 2 * contact)) continue;
        const Point offset = other.position - tank.position;
        if (std::abs(across(offset, direction)) < contact && along(offset, direction) > 0 &&
            !is_echo(traffic.rules, other))
            room = std::min(room, std::max(0, along(offset, direction) - contact));
    }
    return room;
}

bool leads_to_opening(const Traffic& traffic, const Tank& tank, Slide slide) {
    const Tile lane = nearest_spot(moved(tank.position, slide.direction, slide.distance));
    return traffic.fits(tank, lane) && traffic.fits(tank, moved(lane, tank.facing));
}

std::optional<Slide> slide_round_corner(const Traffic& traffic, const Tank& tank) {
    if (tank.position != hull_centre(tank.tile()) || traffic.fits(tank, moved(tank.tile(), tank.facing)))
        return std::nullopt;
    for (const Direction side : {anticlockwise(tank.facing), clockwise(tank.facing)})
        if (const Slide slide{side, tile_length}; leads_to_opening(traffic, tank, slide)) return slide;
    return std::nullopt;
}

std::optional<Slide> slide_to_lane(const Traffic& traffic, const Tank& tank, bool driving) {
    const Direction right = clockwise(tank.facing);
    const Length to_right = distance_to_grid_line(tank.position, right);
    if (to_right == 0) return driving ? slide_round_corner(traffic, tank) : std::nullopt;
    const auto drawbacks = [&](Slide slide) {
        return std::tuple{room_ahead(traffic, tank, slide.direction) < slide.distance,
                          driving && !leads_to_opening(traffic, tank, slide),
                          nearest_spot(moved(tank.position, slide.direction, slide.distance)) != tank.tile()};
    };
    return std::ranges::min({Slide{right, to_right}, Slide{opposite(right), tile_length - to_right}}, {},
                            drawbacks);
}

Length advance(const Traffic& traffic, Tank& tank, Direction direction, Length wanted) {
    if (wanted == 0) return 0;
    const Length distance = std::min(wanted, room_ahead(traffic, tank, direction));
    tank.position = moved(tank.position, direction, distance);
    return distance;
}

void turn(Tank& tank, const Rules& rules, const TankCommand& command, Events& events) {
    count_down(tank.turning);
    if (tank.turning_to && !running(tank.turning))
        tank.facing = *std::exchange(tank.turning_to, std::nullopt);
    if (!command.heading || *command.heading == tank.facing || tank.wind_up || tank.turning_to) return;
    if (const Ticks turn_time = spec_of(rules, tank).turn_time; running(turn_time)) {
        tank.turning_to =
            *command.heading == opposite(tank.facing) ? clockwise(tank.facing) : *command.heading;
        tank.turning = turn_time;
        events.emplace_back(TankActed{tank.id, TankAction::turning, tank.position});
        return;
    }
    tank.facing = *command.heading;
    if (tank.standing > rules.turn_on_the_spot) tank.turning = rules.turn_on_the_spot;
}

Length roll_out(const Tank& tank, const Rules& rules) {
    const Length to_line = distance_to_grid_line(tank.position, tank.facing);
    return tank.moving() && to_line <= rules.roll_out ? to_line : 0;
}

Length travel(const Traffic& traffic, Tank& tank, const TankCommand& command) {
    const Rules& rules = traffic.rules;
    const bool driving = command.drive && command.heading == tank.facing && !running(tank.turning) &&
                         !tank.posting.holds_position;
    const Speed allowed =
        top_speed(traffic.state, rules, tank) /
        (!tank.ignores_mud && in_mud(traffic.state.field, tank.position) ? rules.mud_slowdown : 1);
    Length slid = 0;
    if (const auto slide = slide_to_lane(traffic, tank, driving)) {
        slid = advance(traffic, tank, slide->direction, std::min(allowed, slide->distance));
        if (slid < slide->distance) return slid;
    }
    const Length wanted = driving ? allowed : roll_out(tank, rules);
    return slid + advance(traffic, tank, tank.facing, std::min(allowed - slid, wanted));
}

void drag(const Traffic& traffic, Tank& tank, Restraint& restraint) {
    const Point goal = hull_centre(restraint.spot);
    const Point on_lane = on_nearest_lane(tank.position, direction_to(tank.tile(), restraint.spot));
    const Point offset = (on_lane == tank.position ? goal : on_lane) - tank.position;
    const Direction way = main_direction(offset.x, offset.y);
    advance(traffic, tank, way, std::min(traffic.rules.expedition.value().drag_speed, along(offset, way)));
    count_down(restraint.time_left);
    if (!running(restraint.time_left)) tank.restraint.reset();
}

bool steers_itself(const Rules& rules, const Tank& tank) {
    return tank.side() == Side::players || spec_of(rules, tank).behaviour != Behaviour::none;
}

}

Length room_before_terrain(const TerrainGrid& terrain, const Tank& tank, Direction direction) {
    const Length to_line = distance_to_grid_line(tank.position, direction);
    const Tile next = moved(nearest_spot(moved(tank.position, direction, to_line)), direction);
    return hull_fits(terrain, next, tank.size) ? to_line + tile_length : to_line;
}

void drive_tanks(State& state, const Rules& rules, const TankCommands& commands, Events& events) {
    const Traffic traffic{state, rules};
    for (Tank& tank : state.tanks) {
        if (!tank.alive) continue;
        if (tank.restraint) drag(traffic, tank, *tank.restraint);
        if (tank.is_busy() || is_frozen(state, tank) || !steers_itself(rules, tank)) {
            tank.speed = 0;
            continue;
        }
        const TankCommand& command = commands[index_of(tank.id)];
        turn(tank, rules, command, events);
        tank.speed = tank.restraint ? 0 : travel(traffic, tank, command);
        tank.standing = tank.moving() ? Ticks::zero() : tank.standing + one_tick;
    }
}

}
