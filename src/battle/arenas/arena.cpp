#include "arena.hpp"

#include <algorithm>

#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"

namespace vt::battle::arenas {

void Arena::add(ThingSpawn thing) {
    things.push_back(thing);
    if (!is_solid(thing.kind)) return;
    for (const Tile tile : tiles_under(thing.spot)) ground[tile] = Terrain::solid;
}

void Arena::measure_drives() {
    drive = driving_distances(ground, starts.front());
}

bool Arena::is_near_a_start(Tile spot, int distance) const {
    return std::ranges::any_of(
        starts, [&](Tile start) { return within(hull_centre(start), hull_centre(spot), tiles(distance)); });
}

bool Arena::is_taken(Tile spot) const {
    constexpr Length room_around_boss = tiles(6);
    constexpr int room_beside_rails = 3;
    if (boss == TankKind::train && steps_from_edge(spot) < Railway(boss_spot).inset + room_beside_rails)
        return true;
    return std::ranges::any_of(things,
                               [spot](const ThingSpawn& thing) { return hulls_overlap(spot, thing.spot); }) ||
           (boss && within_square(hull_centre(spot), hull_centre(boss_spot), room_around_boss));
}

std::vector<Tile> Arena::boss_spots() const {
    if (boss != TankKind::train) return {boss_spot};
    const Railway railway(boss_spot);
    const Length front = railway.distance_of(boss_spot);
    std::vector<Tile> cars;
    for (int car = 0; car <= spec_of(campaign_rules(), TankKind::train).followers; ++car)
        cars.push_back(nearest_spot(railway.point_at(front - car * wagon_spacing)));
    return cars;
}

std::vector<Tile> Arena::spots_of(ThingKind kind) const {
    std::vector<Tile> spots;
    for (const ThingSpawn& thing : things)
        if (thing.kind == kind) spots.push_back(thing.spot);
    return spots;
}

int Arena::driving_range(Tile spot, Direction direction) const {
    int range = 0;
    while (can_drive_to(moved(spot, direction, range + 1))) ++range;
    return range;
}

int Arena::firing_range(Tile spot, Direction direction) const {
    auto [left, right] = tiles_ahead(spot, direction);
    int range = 0;
    while (!is_wall(terrain_at(ground, moved(left, direction, range))) &&
           !is_wall(terrain_at(ground, moved(right, direction, range))))
        ++range;
    return range;
}

int steps_from_edge(Tile spot) {
    return std::min({spot.x, spot.y, last_lane - spot.x, last_lane - spot.y});
}

int steps_to_nearest(Tile spot, std::span<const Tile> others, int at_most) {
    for (const Tile other : others) at_most = std::min(at_most, steps_between(spot, other));
    return at_most;
}

}
