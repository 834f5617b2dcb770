#include <algorithm>
#include <iterator>

#include "things_placement.hpp"
#include "voxel_tanks/battle/hull.hpp"

namespace vt::battle::arenas {
namespace {

int ways_past(const Arena& arena, Area area) {
    const Area ring{area.x - 2, area.y - 2, area.width + 3, area.height + 3};
    int ways = 0;
    Tile spot{ring.x, ring.y};
    for (const Direction heading : {Direction::right, Direction::down, Direction::left, Direction::up})
        for (; ring.holds(moved(spot, heading)); spot = moved(spot, heading))
            if (!hull_fits(arena.ground, spot) && hull_fits(arena.ground, moved(spot, heading))) ++ways;
    return ways;
}

}

std::vector<Tile> spots_within_reach(const Arena& arena) {
    std::vector<Tile> spots;
    std::ranges::copy_if(all_tiles, std::back_inserter(spots),
                         [&](Tile spot) { return arena.can_drive_to(spot); });
    return spots;
}

bool can_be_blocked(const Arena& arena, Area area) {
    const auto is_free = [&](Tile tile) { return is_drivable(arena.ground[tile]) && !arena.reserved[tile]; };
    return holds_throughout(area, is_free) && ways_past(arena, area) <= 1;
}

int bricks_around(const Arena& arena, Area area) {
    int bricks = 0;
    for (int y = area.y - 1; y <= area.y + area.height; ++y)
        for (int x = area.x - 1; x <= area.x + area.width; ++x)
            bricks += terrain_at(arena.terrain, {x, y}) == Terrain::breakable ? 1 : 0;
    return bricks;
}

}
