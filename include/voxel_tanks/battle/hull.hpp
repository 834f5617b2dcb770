#pragma once

#include <algorithm>
#include <array>

#include "voxel_tanks/core/distance_field.hpp"
#include "voxel_tanks/core/terrain.hpp"

namespace vt::battle {

inline constexpr Length hull_size = tiles(2);
inline constexpr Length shell_size = tile_length / 2;
inline constexpr Length hit_distance = (hull_size + shell_size) / 2;
inline constexpr int last_lane = field_tiles - 2;

constexpr Point hull_centre(Tile spot) {
    return {tiles(spot.x + 1), tiles(spot.y + 1)};
}

constexpr Tile nearest_spot(Point centre) {
    return tile_at({centre.x - tile_length / 2, centre.y - tile_length / 2});
}

constexpr Tile nearest_spot_on_field(Tile spot) {
    return {std::clamp(spot.x, 0, last_lane), std::clamp(spot.y, 0, last_lane)};
}

inline bool hulls_overlap(Point one, Point other) {
    return within_square(one, other, hull_size);
}

inline bool hulls_overlap(Tile one, Tile other) {
    return hulls_overlap(hull_centre(one), hull_centre(other));
}

constexpr Point on_nearest_lane(Point centre, Direction facing) {
    const Point snapped = hull_centre(nearest_spot(centre));
    return is_horizontal(facing) ? Point{centre.x, snapped.y} : Point{snapped.x, centre.y};
}

constexpr std::array<Tile, 2> tiles_beside(Point on_lane, Direction direction) {
    return {tile_at(moved(on_lane, anticlockwise(direction), tile_length / 2)),
            tile_at(moved(on_lane, clockwise(direction), tile_length / 2))};
}

constexpr std::array<Tile, 2> tiles_ahead(Tile spot, Direction direction) {
    return tiles_beside(moved(hull_centre(spot), direction, (hull_size + tile_length) / 2), direction);
}

constexpr std::array<Tile, 4> tiles_under(Tile spot) {
    return {spot, {spot.x + 1, spot.y}, {spot.x, spot.y + 1}, {spot.x + 1, spot.y + 1}};
}

template <class Allows>
constexpr bool stands_on(const TerrainGrid& terrain, Tile spot, Allows allows) {
    return on_field(spot) && on_field({spot.x + 1, spot.y + 1}) &&
           std::ranges::all_of(tiles_under(spot), [&](Tile tile) { return allows(terrain[tile]); });
}

constexpr bool hull_fits(const TerrainGrid& terrain, Tile spot) {
    return stands_on(terrain, spot, is_drivable);
}

constexpr Length overhang_of(Length size) {
    return (size - hull_size) / 2;
}

constexpr bool hull_fits(const TerrainGrid& terrain, Tile spot, Length size) {
    const int overhang = whole_tiles(overhang_of(size));
    if (overhang == 0) return hull_fits(terrain, spot);
    for (int y = -overhang; y <= overhang; ++y)
        for (int x = -overhang; x <= overhang; ++x)
            if (!hull_fits(terrain, {spot.x + x, spot.y + y})) return false;
    return true;
}

std::vector<Tile> tiles_touched(Point centre, Length size);

constexpr bool is_open_ground(const TerrainGrid& terrain, Tile spot) {
    return stands_on(terrain, spot, [](Terrain under) { return under == Terrain::open; });
}

constexpr bool is_drivable_once_breached(Terrain terrain) {
    return is_drivable(terrain) || terrain == Terrain::breakable;
}

DistanceField driving_distances(const TerrainGrid& terrain, Tile from);
DistanceField breaching_distances(const TerrainGrid& terrain, Tile from);
bool has_line_of_fire(const TerrainGrid& terrain, Point shooter, Point target);

}
