#include <algorithm>
#include <vector>

#include "best_spot.hpp"
#include "things_placement.hpp"
#include "voxel_tanks/battle/hull.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int shortest_drive_to_exit = 45;
constexpr int fewest_depots = 3;
constexpr int nearest_depot = 13;
constexpr int least_depot_spacing = 13;
constexpr int ample_depot_spacing = 24;
constexpr int placement_luck = 6;

bool place_exit(Arena& arena, Random& random) {
    const int second_start = arena.drive[arena.starts.back()];
    const auto is_far_and_clear = [&](Tile spot) {
        return arena.drive[spot] >= shortest_drive_to_exit + second_start &&
               is_open_ground(arena.ground, spot);
    };
    const auto remoteness = [&](Tile spot) {
        return arena.drive[spot] + steps_between(spot, arena.starts.front());
    };
    const auto exit =
        best_spot(spots_within_reach(arena), is_far_and_clear, remoteness, 2 * placement_luck, random);
    if (!exit) return false;
    arena.add({ThingKind::exit, *exit});
    for (const Tile tile : hull_area(*exit).grown(1).tiles_on_field()) arena.reserved[tile] = true;
    return true;
}

bool leaves_a_slit(const Arena& arena, Area walls) {
    const auto is_free = [&](Tile tile) { return is_drivable(terrain_at(arena.ground, tile)); };
    return std::ranges::any_of(directions, [&](Direction side) {
        return !holds_throughout(side_of(walls, side), [&](Tile tile) {
            return !is_free(moved(tile, side)) || is_free(moved(tile, side, 2));
        });
    });
}

void wall_in_depot(Arena& arena, Tile depot) {
    for (const Tile tile : hull_area(depot).grown(1).tiles_on_field())
        if (!hull_area(depot).holds(tile)) arena.terrain[tile] = arena.ground[tile] = Terrain::breakable;
}

bool place_depot(Arena& arena, bool is_walled, Random& random) {
    std::vector<Tile> others = arena.spots_of(ThingKind::depot);
    others.push_back(arena.starts.front());
    const auto spacing = [&](Tile spot) { return steps_to_nearest(spot, others, ample_depot_spacing); };
    const auto has_room = [&](Tile spot) {
        const Area plot = hull_area(spot).grown(is_walled ? 1 : 0);
        return spacing(spot) >= least_depot_spacing && !arena.is_near_a_start(spot, nearest_depot) &&
               lies_on_field(plot) && can_be_blocked(arena, plot) && !leaves_a_slit(arena, plot);
    };
    const auto merit = [&](Tile spot) {
        return spacing(spot) + 2 * std::min(steps_from_edge(spot), street_width) +
               std::min(bricks_around(arena, hull_area(spot).grown(1)), placement_luck);
    };
    const auto depot = best_spot(spots_within_reach(arena), has_room, merit, placement_luck, random);
    if (!depot) return false;
    arena.add({ThingKind::depot, *depot});
    if (is_walled) wall_in_depot(arena, *depot);
    return true;
}

bool place_depots(Arena& arena, Random& random) {
    const int depots = random.between(fewest_depots, fewest_depots + 1);
    const int walled = random.between(1, 2);
    for (int depot = 0; depot < depots; ++depot) {
        if (depot < walled && place_depot(arena, true, random)) continue;
        if (!place_depot(arena, false, random) && depot < fewest_depots) return false;
    }
    arena.measure_drives();
    return true;
}

}

bool place_objective(Arena& arena, Objective objective, Random& random) {
    if (objective == Objective::exit) return place_exit(arena, random);
    return objective != Objective::depots || place_depots(arena, random);
}

}
