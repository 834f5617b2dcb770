#include "voxel_tanks/battle/reachability.hpp"

#include "voxel_tanks/battle/hull.hpp"

namespace vt::battle {
namespace {

Grid<bool> without_pockets(const Grid<bool>& ground) {
    constexpr int tiles_under_a_tank = 4;
    Grid<bool> roomy;
    Grid<bool> seen;
    for (const Tile seed : all_tiles) {
        if (!ground[seed] || seen[seed]) continue;
        const DistanceField steps = distances_from(std::array{seed}, [&](Tile tile) { return ground[tile]; });
        const bool is_pocket =
            std::ranges::count_if(steps, [](int count) { return count != unreachable; }) < tiles_under_a_tank;
        for (const Tile tile : all_tiles) {
            if (steps[tile] == unreachable) continue;
            seen[tile] = true;
            roomy[tile] = !is_pocket;
        }
    }
    return roomy;
}

}

Reachability reachability_of(const Map& map) {
    Reachability reach{.has_room = has_room(map, 1, 1)};
    if (!reach.has_room) return reach;
    const DistanceField distances =
        breaching_distances(map.terrain, with_starts(map, 1, 1).player_starts.front());
    for (const Tile tile : all_tiles) reach.cut_off_ground[tile] = is_drivable(map.terrain[tile]);
    for (const Tile spot : all_tiles)
        if (distances[spot] != unreachable)
            for (const Tile tile : tiles_under(spot)) reach.cut_off_ground[tile] = false;
    reach.cut_off_ground = without_pockets(reach.cut_off_ground);
    for (const auto* starts : {&map.player_starts, &map.enemy_starts})
        for (const Tile start : *starts)
            if (distances[start] == unreachable) reach.stranded_starts.push_back(start);
    return reach;
}

}
