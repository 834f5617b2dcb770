#pragma once

#include <optional>
#include <string_view>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/rules.hpp"

namespace vt::test {

inline bool is_symmetric(const TerrainGrid& terrain) {
    const auto unchanged_by = [&](bool flip_x, bool flip_y) {
        return std::ranges::all_of(all_tiles, [&](Tile tile) {
            return terrain[tile] == terrain[{flip_x ? field_tiles - 1 - tile.x : tile.x,
                                             flip_y ? field_tiles - 1 - tile.y : tile.y}];
        });
    };
    return unchanged_by(true, false) || unchanged_by(false, true) || unchanged_by(true, true);
}

inline bool has_mostly_thin_walls(const TerrainGrid& terrain) {
    const auto blocks = std::ranges::count_if(all_tiles, [&](Tile tile) {
        return battle::stands_on(terrain, tile, [](Terrain under) { return under == Terrain::breakable; });
    });
    return blocks * 8 < std::ranges::count(terrain, Terrain::breakable);
}

inline bool has_dead_end(const TerrainGrid& terrain) {
    return std::ranges::any_of(all_tiles, [&](Tile spot) {
        return battle::hull_fits(terrain, spot) && std::ranges::count_if(directions, [&](Direction way) {
                                                       return battle::hull_fits(terrain, moved(spot, way));
                                                   }) < 2;
    });
}

inline std::string_view fault_of(const battle::Map& map) {
    using namespace battle;
    for (const Terrain terrain : every<Terrain>())
        if (std::ranges::count(map.terrain, terrain) == 0) return "a terrain is missing";
    if (map.player_starts.size() != most_players || map.enemy_starts.size() != most_enemies)
        return "starts are missing";
    if (!is_symmetric(map.terrain)) return "it has no symmetry";
    if (!has_mostly_thin_walls(map.terrain)) return "its walls are thick";
    if (has_dead_end(map.terrain)) return "it has a dead end";
    for (const Tile player : map.player_starts) {
        const DistanceField drive = driving_distances(map.terrain, player);
        for (const Tile enemy : map.enemy_starts) {
            if (drive[enemy] == unreachable) return "an enemy cannot be reached";
            if (has_line_of_fire(map.terrain, hull_centre(enemy), hull_centre(player)))
                return "an enemy starts with a line of fire";
        }
    }
    return "none";
}

}
