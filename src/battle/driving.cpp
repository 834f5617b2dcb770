#include <tuple>

#include "systems.hpp"

namespace vt::battle {
namespace {

struct Slide {
    Direction direction;
    Length distance;
};

Length room_before_terrain(const TerrainGrid& terrain, Point position, Direction direction) {
    const Length to_line = distance_to_grid_line(position, direction);
    const Tile next = moved(nearest_spot(moved(position, direction, to_line)), direction);
    return hull_fits(terrain, next) ? to_line + tile_length : to_line;
}

Length room_ahead(const State& state, const Tank& tank, Direction direction) {
    Length room = room_before_terrain(state.field.terrain, tank.position, direction);
    for (const Tank& other : state.tanks) {
        if (!other.alive || !within_square(other.position, tank.position, 2 * hull_size)) continue;
        const Point offset = other.position - tank.position;
        if (std::abs(across(offset, direction)) < hull_size && along(offset, direction) > 0)
            room = std::min(room, along(offset, direction) - hull_size);
    }
    return room;
}

bool leads_to_opening(const State& state, const Tank& tank, Slide slide) {
    const Tile lane = nearest_spot(moved(tank.position, slide.direction, slide.distance));
    return hull_fits(state.field.terrain, lane) && hull_fits(state.field.terrain, moved(lane, tank.facing));
}

std::optional<Slide> slide_round_corner(const State& state, const Tank& tank) {
    if (tank.position != hull_centre(tank.tile()) ||
        hull_fits(state.field.terrain, moved(tank.tile(), tank.facing)))
        return std::nullopt;
    for (const Direction side : {anticlockwise(tank.facing), clockwise(tank.facing)})
        if (const Slide slide{side, tile_length}; leads_to_opening(state, tank, slide)) return slide;
    return std::nullopt;
}

std::optional<Slide> slide_to_lane(const State& state, const Tank& tank, bool driving) {
    const Direction right = clockwise(tank.facing);
    const Length to_right = distance_to_grid_line(tank.position, right);
    if (to_right == 0) return driving ? slide_round_corner(state, tank) : std::nullopt;
    const auto drawbacks = [&](Slide slide) {
        return std::tuple{room_ahead(state, tank, slide.direction) < slide.distance,
                          driving && !leads_to_opening(state, tank, slide),
                          nearest_spot(moved(tank.position, slide.direction, slide.distance)) != tank.tile()};
    };
    return std::ranges::min({Slide{right, to_right}, Slide{opposite(right), tile_length - to_right}}, {},
                            drawbacks);
}

Length advance(const State& state, Tank& tank, Direction direction, Length wanted) {
    if (wanted == 0) return 0;
    const Length distance = std::min(wanted, room_ahead(state, tank, direction));
    tank.position = moved(tank.position, direction, distance);
    return distance;
}

void turn(Tank& tank, const Rules& rules, const TankCommand& command) {
    count_down(tank.turning);
    if (!command.heading || *command.heading == tank.facing || tank.wind_up) return;
    tank.facing = *command.heading;
    if (tank.standing > rules.turn_on_the_spot) tank.turning = rules.turn_on_the_spot;
}

Length roll_out(const Tank& tank, const Rules& rules) {
    const Length to_line = distance_to_grid_line(tank.position, tank.facing);
    return tank.moving() && to_line <= rules.roll_out ? to_line : 0;
}

Length travel(const State& state, const Rules& rules, Tank& tank, const TankCommand& command) {
    const bool driving = command.drive && command.heading == tank.facing && !running(tank.turning);
    const Speed allowed =
        top_speed(state, rules, tank) / (in_mud(state.field, tank.position) ? rules.mud_slowdown : 1);
    Length slid = 0;
    if (const auto slide = slide_to_lane(state, tank, driving)) {
        slid = advance(state, tank, slide->direction, std::min(allowed, slide->distance));
        if (slid < slide->distance) return slid;
    }
    const Length wanted = driving ? allowed : roll_out(tank, rules);
    return slid + advance(state, tank, tank.facing, std::min(allowed - slid, wanted));
}

}

void drive_tanks(State& state, const Rules& rules, const TankCommands& commands) {
    for (Tank& tank : state.tanks) {
        if (!tank.alive) continue;
        const TankCommand& command = commands[index_of(tank.id)];
        turn(tank, rules, command);
        tank.speed = travel(state, rules, tank, command);
        tank.standing = tank.moving() ? Ticks::zero() : tank.standing + one_tick;
    }
}

}
