#include <tuple>

#include <fmt/format.h>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/core/bad_input.hpp"

namespace vt::battle {
namespace {

constexpr std::array<Tile, 2> usual_player_starts{Tile{17, 32}, Tile{21, 32}};
constexpr int fair_distance = 18;
constexpr int roomy_region = 40;
constexpr int elbow_room = 4;

int distance_to_nearest(Tile spot, const std::vector<Tile>& others) {
    int nearest = 2 * field_tiles;
    for (const Tile other : others) nearest = std::min(nearest, steps_between(spot, other));
    return nearest;
}

bool overlaps(Tile spot, const std::vector<Tile>& starts) {
    return std::ranges::any_of(starts, [&](Tile start) { return hulls_overlap(start, spot); });
}

bool hugs_edge(Tile spot) {
    return std::min(spot.x, spot.y) == 0 || std::max(spot.x, spot.y) == last_lane;
}

Grid<bool> spots_allowed(const Map& map, StartPlacement placement) {
    const std::vector<Tile>& known = map.player_starts.empty() ? map.enemy_starts : map.player_starts;
    if (placement == StartPlacement::anywhere || known.empty()) return Grid<bool>(true);
    const DistanceField distances = breaching_distances(map.terrain, known.front());
    Grid<bool> allowed;
    for (const Tile spot : all_tiles) allowed[spot] = distances[spot] != unreachable;
    return allowed;
}

std::vector<Tile> vacant_spots(const Map& map, StartPlacement placement) {
    const Grid<bool> allowed = spots_allowed(map, placement);
    std::vector<Tile> spots;
    for (const Tile spot : all_tiles)
        if (allowed[spot] && hull_fits(map.terrain, spot) && !overlaps(spot, map.player_starts) &&
            !overlaps(spot, map.enemy_starts))
            spots.push_back(spot);
    return spots;
}

bool is_roomy(const TerrainGrid& terrain, Tile spot) {
    const DistanceField distances = breaching_distances(terrain, spot);
    return std::ranges::count_if(distances, [](int distance) { return distance != unreachable; }) >=
           roomy_region;
}

void add_player_start(Map& map, StartPlacement placement) {
    std::vector<Tile> spots = vacant_spots(map, placement);
    if (spots.empty() && !map.player_starts.empty())
        throw BadInput("the map has no room for a second player within reach of the first");
    if (spots.empty()) spots = vacant_spots(map, StartPlacement::anywhere);
    if (spots.empty()) throw BadInput("the map has no room for the player: a tank needs 2x2 tiles of ground");
    const Tile usual = usual_player_starts[map.player_starts.size()];
    const auto under_fire = [&](Tile spot) {
        return std::ranges::any_of(map.enemy_starts, [&](Tile enemy) {
            return has_line_of_fire(map.terrain, hull_centre(enemy), hull_centre(spot));
        });
    };
    Grid<std::tuple<bool, bool, int>> drawbacks;
    for (const Tile spot : spots)
        drawbacks[spot] = {under_fire(spot), !is_open_ground(map.terrain, spot), steps_between(spot, usual)};
    std::ranges::stable_sort(spots, {}, [&](Tile spot) { return drawbacks[spot]; });
    const auto roomy = std::ranges::find_if(spots, [&](Tile spot) { return is_roomy(map.terrain, spot); });
    map.player_starts.push_back(roomy == spots.end() ? spots.front() : *roomy);
}

struct Candidate {
    Tile spot;
    std::array<bool, 4> faults;
    bool awkward;
    int room;
};

std::vector<Candidate> enemy_candidates(const Map& map, StartPlacement placement) {
    const DistanceField driving = driving_distances(map.terrain, map.player_starts.front());
    const DistanceField breaching = breaching_distances(map.terrain, map.player_starts.front());
    std::vector<Candidate> candidates;
    for (const Tile spot : vacant_spots(map, placement)) {
        const bool aims = std::ranges::any_of(map.player_starts, [&](Tile player) {
            return has_line_of_fire(map.terrain, hull_centre(spot), hull_centre(player));
        });
        const bool near = distance_to_nearest(spot, map.player_starts) < fair_distance;
        candidates.push_back(
            {.spot = spot,
             .faults = {breaching[spot] == unreachable, aims, near, driving[spot] == unreachable},
             .awkward = hugs_edge(spot) || !is_open_ground(map.terrain, spot),
             .room = distance_to_nearest(spot, map.enemy_starts)});
    }
    return candidates;
}

Tile take_best(std::vector<Candidate>& candidates) {
    const Tile best =
        std::ranges::min(candidates, {}, [](const Candidate& candidate) {
            return std::tuple{candidate.faults, candidate.awkward || candidate.room < elbow_room,
                              -candidate.room};
        }).spot;
    std::erase_if(candidates,
                  [&](const Candidate& candidate) { return hulls_overlap(candidate.spot, best); });
    for (Candidate& candidate : candidates)
        candidate.room = std::min(candidate.room, steps_between(candidate.spot, best));
    return best;
}

void add_enemy_starts(Map& map, int enemies, StartPlacement placement) {
    std::vector<Candidate> candidates = enemy_candidates(map, placement);
    while (std::ssize(map.enemy_starts) < enemies) {
        if (candidates.empty())
            throw BadInput(fmt::format("the map has room for {} of the {} enemies within reach of the player",
                                       map.enemy_starts.size(), enemies));
        map.enemy_starts.push_back(take_best(candidates));
    }
}

void keep_widest_spread(Map& map, int enemies) {
    std::vector<Tile> spare = std::exchange(map.enemy_starts, {});
    std::vector<Tile> taken = map.player_starts;
    while (std::ssize(map.enemy_starts) < enemies) {
        const auto farthest =
            std::ranges::max_element(spare, {}, [&](Tile spot) { return distance_to_nearest(spot, taken); });
        map.enemy_starts.push_back(*farthest);
        taken.push_back(*farthest);
        spare.erase(farthest);
    }
}

}

Map with_starts(Map map, int players, int enemies, StartPlacement placement) {
    map = without_mission(std::move(map));
    while (std::ssize(map.player_starts) < players) add_player_start(map, placement);
    map.player_starts.resize(players);
    if (std::ssize(map.enemy_starts) < enemies) add_enemy_starts(map, enemies, placement);
    if (std::ssize(map.enemy_starts) > enemies) keep_widest_spread(map, enemies);
    std::ranges::sort(map.player_starts, {}, reading_index);
    std::ranges::sort(map.enemy_starts, {}, reading_index);
    return map;
}

bool has_room(const Map& map, int players, int enemies, StartPlacement placement) {
    try {
        with_starts(map, players, enemies, placement);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

}
