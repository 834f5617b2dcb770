#include "voxel_tanks/battle/reach.hpp"

#include "voxel_tanks/battle/hull.hpp"

namespace vt::battle {

Reach reach_on(const Map& map) {
    Reach reach{.has_room = has_room(map, 1, 1)};
    if (!reach.has_room) return reach;
    const DistanceField distances =
        breaching_distances(map.terrain, with_starts(map, 1, 1).player_starts.front());
    for (const Tile tile : all_tiles) reach.cut_off_ground[tile] = is_drivable(map.terrain[tile]);
    for (const Tile spot : all_tiles)
        if (distances[spot] != unreachable)
            for (const Tile tile : tiles_under(spot)) reach.cut_off_ground[tile] = false;
    for (const auto* starts : {&map.player_starts, &map.enemy_starts})
        for (const Tile start : *starts)
            if (distances[start] == unreachable) reach.stranded_starts.push_back(start);
    return reach;
}

}
