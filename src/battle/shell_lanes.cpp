#include "shell_lanes.hpp"

#include <algorithm>

namespace vt::battle {

ShellRow row_ahead_of(const Shell& shell, int rows_further) {
    const Point nose = moved(shell.position, shell.direction, shell_size / 2);
    const Length to_row = distance_to_grid_line(nose, shell.direction) + tiles(rows_further);
    return tiles_beside(moved(nose, shell.direction, to_row + tile_length / 2), shell.direction);
}

bool holds_terrain(const TerrainGrid& terrain, const ShellRow& row, Terrain wanted) {
    return std::ranges::any_of(row, [&](Tile tile) { return terrain_at(terrain, tile) == wanted; });
}

bool stops_shells(const TerrainGrid& terrain, const ShellRow& row) {
    return std::ranges::any_of(row, [&](Tile tile) { return is_wall(terrain_at(terrain, tile)); });
}

bool has_room_for_shell(const TerrainGrid& terrain, Point on_lane, Direction direction) {
    return std::ranges::none_of(std::array{direction, opposite(direction)}, [&](Direction end) {
        return stops_shells(terrain, tiles_beside(moved(on_lane, end, shell_size / 2 - 1), direction));
    });
}

Point crossing_near(const TerrainGrid& terrain, const Shell& shell, Point place) {
    const Point on_lane =
        moved(shell.position, shell.direction, along(place - shell.position, shell.direction));
    const Point nearest = hull_centre(nearest_spot(on_lane));
    const bool is_at_wall = stops_shells(
        terrain, tiles_beside(moved(nearest, shell.direction, tile_length / 2), shell.direction));
    return hull_centre(
        nearest_spot_on_field(moved(nearest_spot(nearest), shell.direction, is_at_wall ? -1 : 0)));
}

Point muzzle_of(const Tank& tank, Direction direction, int lanes_aside) {
    const Point lane =
        moved(on_nearest_lane(tank.position, direction), clockwise(direction), tiles(lanes_aside));
    return moved(lane, direction, (tank.size - shell_size) / 2);
}

Shell relaunched(Shell shell, Point from, Direction direction) {
    if (shell.range) shell.range = std::max(tile_length, *shell.range - shell.travelled());
    shell.origin = shell.position = from;
    shell.direction = direction;
    shell.hop = 0;
    shell.spent = false;
    return shell;
}

}
