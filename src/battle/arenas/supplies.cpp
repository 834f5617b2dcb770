#include <algorithm>
#include <array>
#include <vector>

#include "best_spot.hpp"
#include "landscape.hpp"
#include "things_placement.hpp"
#include "voxel_tanks/battle/hull.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int nearest_barrel = 9;
constexpr int nearest_lamp = 5;
constexpr int nearest_pick_up = 8;
constexpr int barrel_spacing = 10;
constexpr int lamp_spacing = 16;
constexpr int barrels_keep_from_objectives = 9;
constexpr int pick_up_percent = 55;
constexpr int best_drive_to_pick_up = 18;
constexpr int supply_luck = 5;

Tile step_towards_start(const Arena& arena, Tile spot) {
    return moved(spot, std::ranges::min(directions, {}, [&](Direction way) {
                     return arena.drive.value_or(moved(spot, way), unreachable);
                 }));
}

DistanceField distances_from_routes(const Arena& arena, std::span<const Tile> spots, Random& random) {
    constexpr int routes = 5;
    std::vector<Tile> on_routes;
    for (int route = 0; route < routes; ++route)
        for (Tile spot = random.pick(spots); arena.drive[spot] > 0; spot = step_towards_start(arena, spot))
            on_routes.push_back(spot);
    on_routes.push_back(arena.starts.front());
    return distances_from(on_routes, [&](Tile spot) { return arena.can_drive_to(spot); });
}

bool has_room_for_barrel(const Arena& arena, Tile spot) {
    const auto is_endangered = [spot](const ThingSpawn& thing) {
        return thing.kind != ThingKind::barrel &&
               steps_between(spot, thing.spot) < barrels_keep_from_objectives;
    };
    return arena.can_drive_to(spot) && !arena.is_near_a_start(spot, nearest_barrel) &&
           std::ranges::none_of(arena.things, is_endangered) && can_be_blocked(arena, hull_area(spot));
}

void add_barrels_beside(Arena& arena, Tile spot, int count, Random& random) {
    auto ways = directions;
    random.shuffle(ways);
    for (const Direction way : ways) {
        const Tile next = moved(spot, way, 2);
        if (count == 0 || !has_room_for_barrel(arena, next) || bricks_around(arena, hull_area(next)) == 0)
            continue;
        arena.add({ThingKind::barrel, next});
        --count;
    }
}

void place_barrels(Arena& arena, std::span<const Tile> spots, Random& random) {
    const DistanceField off_route = distances_from_routes(arena, spots, random);
    for (int clusters = random.between(2, 3); clusters > 0; --clusters) {
        const std::vector<Tile> barrels = arena.spots_of(ThingKind::barrel);
        const auto merit = [&](Tile spot) {
            return 2 * std::min(bricks_around(arena, hull_area(spot)), 4) - off_route[spot] +
                   steps_to_nearest(spot, barrels, barrel_spacing);
        };
        const auto first = best_spot(
            spots, [&](Tile spot) { return has_room_for_barrel(arena, spot); }, merit, supply_luck, random);
        if (!first) return;
        arena.add({ThingKind::barrel, *first});
        const int more = random.between(1, 2);
        add_barrels_beside(arena, *first, more, random);
    }
}

void place_lamp(Arena& arena, std::span<const Tile> spots, Random& random) {
    const std::vector<Tile> lamps = arena.spots_of(ThingKind::lamp);
    const auto has_room = [&](Tile spot) {
        return !arena.is_near_a_start(spot, nearest_lamp) && !arena.is_taken(spot) &&
               holds_throughout(hull_area(spot).grown(2),
                                [&](Tile tile) { return arena.ground[tile] == arena.terrain[tile]; }) &&
               can_be_blocked(arena, hull_area(spot));
    };
    const auto merit = [&](Tile spot) {
        const bool lights_the_field = whole_field.grown(-street_width).holds(spot);
        return steps_to_nearest(spot, lamps, lamp_spacing) + (lights_the_field ? supply_luck : 0);
    };
    if (const auto lamp = best_spot(spots, has_room, merit, supply_luck, random))
        arena.add({ThingKind::lamp, *lamp});
}

void place_pick_up(Arena& arena, Random& random) {
    const ThingKind kind = random.pick(std::array{ThingKind::shield, ThingKind::speed, ThingKind::clock});
    const auto is_free = [&](Tile spot) {
        return !arena.is_near_a_start(spot, nearest_pick_up) && !arena.is_taken(spot);
    };
    const auto merit = [&](Tile spot) {
        return bricks_around(arena, hull_area(spot)) - std::abs(arena.drive[spot] - best_drive_to_pick_up);
    };
    if (const auto spot = best_spot(spots_within_reach(arena), is_free, merit, supply_luck, random))
        arena.add({kind, *spot});
}

}

void place_supplies(Arena& arena, Biome biome, Random& random) {
    const std::vector<Tile> spots = spots_within_reach(arena);
    if (!arena.boss) place_barrels(arena, spots, random);
    const int lamps = arena.boss == TankKind::juggernaut ? 0 : landscape_of(biome).lamps;
    for (int lamp = 0; lamp < lamps; ++lamp) place_lamp(arena, spots, random);
    arena.measure_drives();
    if (random.chance(pick_up_percent)) place_pick_up(arena, random);
}

}
