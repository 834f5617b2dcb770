#include "voxel_tanks/battle/hull.hpp"

namespace vt::battle {

std::vector<Tile> tiles_touched(Point centre, Length size) {
    const Tile first = tile_at({centre.x - size / 2, centre.y - size / 2});
    const Tile last = tile_at({centre.x + size / 2 - 1, centre.y + size / 2 - 1});
    std::vector<Tile> touched;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) touched.push_back({x, y});
    return touched;
}

DistanceField driving_distances(const TerrainGrid& terrain, Tile from) {
    return distances_from(std::array{from}, [&](Tile spot) { return hull_fits(terrain, spot); });
}

DistanceField breaching_distances(const TerrainGrid& terrain, Tile from) {
    return distances_from(std::array{from},
                          [&](Tile spot) { return stands_on(terrain, spot, is_drivable_once_breached); });
}

bool has_line_of_fire(const TerrainGrid& terrain, Point shooter, Point target) {
    const Direction direction = main_direction(target.x - shooter.x, target.y - shooter.y);
    const Point offset = target - on_nearest_lane(shooter, direction);
    if (std::abs(across(offset, direction)) >= hit_distance) return false;
    Tile spot = nearest_spot(shooter);
    for (Length gap = along(offset, direction) - hull_size; gap > 0; gap -= tile_length) {
        for (const Tile tile : tiles_ahead(spot, direction))
            if (is_wall(terrain_at(terrain, tile))) return false;
        spot = moved(spot, direction);
    }
    return true;
}

}
