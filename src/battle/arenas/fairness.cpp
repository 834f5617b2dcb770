#include "fairness.hpp"

#include <algorithm>
#include <iterator>

#include "sketch.hpp"
#include "voxel_tanks/battle/blast.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int least_brick_percent = 12;
constexpr int most_brick_percent = 23;
constexpr int least_driving_spots = 450;
constexpr int least_percent_within_reach = 92;
constexpr int long_lane = 20;
constexpr int least_long_lanes = 3;
constexpr int nearest_enemy = 12;
constexpr int room_before_barrel = 2;
constexpr int shortest_way_out = 4;
constexpr int spots_taken_by_a_tank = 9;

bool has_long_lane(const Arena& arena, Tile from, Direction direction) {
    for (Tile spot = from; on_field(spot); spot = moved(spot, direction)) {
        if (!arena.can_drive_to(spot)) continue;
        const int range = arena.firing_range(spot, direction);
        if (range >= long_lane) return true;
        spot = moved(spot, direction, range);
    }
    return false;
}

int count_long_lanes(const Arena& arena) {
    int lanes = 0;
    for (int lane = 0; lane <= last_lane; ++lane)
        lanes += (has_long_lane(arena, {lane, 0}, Direction::down) ? 1 : 0) +
                 (has_long_lane(arena, {0, lane}, Direction::right) ? 1 : 0);
    return lanes;
}

bool is_well_connected(const Arena& arena) {
    const auto reached =
        std::ranges::count_if(all_tiles, [&](Tile spot) { return arena.can_drive_to(spot); });
    const auto all =
        std::ranges::count_if(all_tiles, [&](Tile spot) { return hull_fits(arena.ground, spot); });
    return reached >= least_driving_spots && 100 * reached >= least_percent_within_reach * all;
}

bool threatens_a_start(const Arena& arena, Tile spot) {
    return arena.is_near_a_start(spot, nearest_enemy) || std::ranges::any_of(arena.starts, [&](Tile start) {
               return has_line_of_fire(arena.terrain, hull_centre(spot), hull_centre(start));
           });
}

bool has_room_to_aim(const Arena& arena, Tile spot, TankKind kind, Tile looking_at) {
    const int overhang = whole_tiles(overhang_of(tiles(spec_of(campaign_rules(), kind).size)));
    return std::ranges::all_of(
        std::array{opening_facing(kind, spot), direction_to(spot, looking_at)},
        [&](Direction facing) { return arena.firing_range(spot, facing) >= room_before_barrel + overhang; });
}

bool has_way_out(const Arena& arena, Tile spot) {
    return std::ranges::any_of(
        directions, [&](Direction way) { return arena.driving_range(spot, way) >= shortest_way_out; });
}

bool is_fair_enemy_spot(const Arena& arena, Tile spot) {
    return arena.can_drive_to(spot) && !arena.is_taken(spot) && !threatens_a_start(arena, spot) &&
           has_room_to_aim(arena, spot, TankKind::aggressive, arena.starts.front()) &&
           has_way_out(arena, spot);
}

bool can_draw_salvo_onto(const Arena& arena, Tile generator) {
    const int radius = campaign_rules().missions.salvo_radius;
    return !holds_throughout(hull_area(generator).grown(radius + 1), [&](Tile spot) {
        return !arena.can_drive_to(spot) ||
               !blast_reaches_hull(arena.terrain, hull_centre(spot), radius, hull_centre(generator));
    });
}

bool has_fair_boss(const Arena& arena) {
    return std::ranges::none_of(arena.boss_spots(),
                                [&](Tile spot) { return threatens_a_start(arena, spot); }) &&
           (arena.boss == TankKind::train ||
            has_room_to_aim(arena, arena.boss_spot, *arena.boss, arena.starts.front())) &&
           std::ranges::all_of(arena.spots_of(ThingKind::generator),
                               [&](Tile generator) { return can_draw_salvo_onto(arena, generator); });
}

bool can_drive_up_to(const Arena& arena, const ThingSpawn& thing) {
    if (!is_solid(thing.kind)) return arena.can_drive_to(thing.spot);
    if (thing.kind != ThingKind::depot) return true;
    return std::ranges::any_of(directions, [&](Direction side) {
        const auto wall = tiles_ahead(thing.spot, side);
        const bool is_walled = std::ranges::all_of(
            wall, [&](Tile tile) { return terrain_at(arena.ground, tile) == Terrain::breakable; });
        return arena.can_drive_to(moved(thing.spot, side, is_walled ? 3 : 2));
    });
}

}

bool has_sound_terrain(const Arena& arena) {
    return (arena.boss || percent_covered(arena.terrain, Terrain::breakable) >= least_brick_percent) &&
           is_well_connected(arena);
}

std::vector<Tile> fair_enemy_spots(const Arena& arena) {
    std::vector<Tile> spots;
    std::ranges::copy_if(all_tiles, std::back_inserter(spots),
                         [&](Tile spot) { return is_fair_enemy_spot(arena, spot); });
    return spots;
}

bool is_fair(const Arena& arena, std::span<const Tile> enemy_spots) {
    constexpr int most_escorts = 4;
    const int enemies = arena.boss ? most_escorts : most_enemies;
    return std::ssize(enemy_spots) > (enemies - 1) * spots_taken_by_a_tank &&
           percent_covered(arena.terrain, Terrain::breakable) <= most_brick_percent &&
           is_well_connected(arena) && count_long_lanes(arena) >= least_long_lanes &&
           (!arena.boss || has_fair_boss(arena)) &&
           std::ranges::all_of(arena.things,
                               [&](const ThingSpawn& thing) { return can_drive_up_to(arena, thing); });
}

}
