#include "enemy_placement.hpp"

#include <algorithm>
#include <utility>

#include "areas.hpp"
#include "best_spot.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/core/bad_input.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int ample_approach = 26;
constexpr int ample_group_spacing = 18;
constexpr int rally_point_luck = 10;
constexpr int member_luck = 3;
constexpr int elbow_room = 4;
constexpr int ample_lane = 16;
constexpr int shortest_sniping_line = 10;
constexpr int ample_patrol = 11;
constexpr int longest_patrol = 16;
constexpr int patrols_keep_from_starts = 8;
constexpr int in_column_merit = 5;
constexpr int cover_merit = 6;
constexpr std::size_t spots_weighed = 40;

int patrol_length(const Arena& arena, Tile spot, Direction way) {
    int length = 0;
    for (Tile next = moved(spot, way); length < longest_patrol && arena.can_drive_to(next) &&
                                       !arena.is_near_a_start(next, patrols_keep_from_starts);
         next = moved(next, way))
        ++length;
    return length;
}

Tile end_of_patrol(const Arena& arena, Tile spot) {
    const Direction way =
        std::ranges::max(directions, {}, [&](Direction one) { return patrol_length(arena, spot, one); });
    return moved(spot, way, patrol_length(arena, spot, way));
}

int merit_as_gun_position(const Arena& arena, Tile spot) {
    const auto range = [&](Direction way) { return arena.firing_range(spot, way); };
    const bool has_cover = std::ranges::any_of(directions, [&](Direction way) {
        return range(way) == 0 && on_field(tiles_ahead(spot, way).front());
    });
    return std::min(range(direction_to(spot, arena.starts.front())), ample_lane) +
           (has_cover ? cover_merit : 0);
}

int merit_as_run_up(const Arena& arena, Tile spot) {
    const bool is_aimed_at_a_start = std::ranges::any_of(arena.starts, [spot](Tile start) {
        return std::min(std::abs(start.x - spot.x), std::abs(start.y - spot.y)) < 2;
    });
    if (is_aimed_at_a_start) return -ample_lane;
    return std::min(arena.driving_range(spot, direction_to(spot, arena.starts.front())), ample_lane);
}

int merit_in_column(Tile spot, std::span<const Tile> comrades) {
    const bool lines_up =
        std::ranges::any_of(comrades, [spot](Tile other) { return other.x == spot.x || other.y == spot.y; });
    return lines_up ? in_column_merit : 0;
}

int merit_for_role(const Arena& arena, const TankSpec& spec, Tile spot, std::span<const Tile> comrades) {
    if (spec.ability == Ability::charge) return merit_as_run_up(arena, spot);
    if (spec.behaviour == Behaviour::defensive) return merit_as_gun_position(arena, spot);
    if (spec.behaviour == Behaviour::patrol) return steps_between(spot, end_of_patrol(arena, spot));
    return merit_in_column(spot, comrades);
}

bool has_sniping_line(const Arena& arena, Tile spot) {
    return std::ranges::any_of(
        directions, [&](Direction way) { return arena.firing_range(spot, way) >= shortest_sniping_line; });
}

bool suits_role(const Arena& arena, const TankSpec& spec, Tile spot) {
    if (spec.behaviour == Behaviour::defensive) return has_sniping_line(arena, spot);
    return spec.behaviour != Behaviour::patrol ||
           steps_between(spot, end_of_patrol(arena, spot)) >= ample_patrol;
}

template <class Test>
std::vector<Tile> first_few(std::span<const Tile> spots, Test test) {
    std::vector<Tile> few;
    for (const Tile spot : spots)
        if (few.size() < spots_weighed && test(spot)) few.push_back(spot);
    return few;
}

std::vector<Tile> places_to_guard(const Arena& arena) {
    const std::vector<Tile> exits = arena.spots_of(ThingKind::exit);
    return exits.empty() ? arena.spots_of(ThingKind::depot) : exits;
}

class Deployment {
public:
    Deployment(const Arena& arena, std::span<const Tile> fair_spots, Random& random)
        : arena_(arena),
          free_spots_(fair_spots.begin(), fair_spots.end()),
          guarded_(places_to_guard(arena)),
          random_(random) {}

    void add(const EnemyGroup& group, std::vector<EnemySpawn>& enemies) {
        if (group.kinds.empty()) return;
        const DistanceField from_rally_point = distances_from(
            std::array{next_rally_point()}, [&](Tile spot) { return arena_.can_drive_to(spot); });
        std::vector<Tile> comrades;
        for (const TankKind kind : group.kinds) {
            const TankSpec& spec = spec_of(campaign_rules(), kind);
            const Tile spot = take_spot(spec, from_rally_point, comrades);
            comrades.push_back(spot);
            enemies.push_back({.kind = kind, .spot = spot, .arrival_seconds = group.arrival_seconds});
            if (spec.behaviour == Behaviour::patrol)
                enemies.back().posting.patrols_to = end_of_patrol(arena_, spot);
        }
    }

private:
    template <class Merit>
    Tile best_of(std::span<const Tile> spots, Merit merit, int luck) {
        const auto best = best_spot(
            spots, [](Tile) { return true; }, merit, luck, random_);
        if (!best) throw BadInput("this level has no room for so many enemies");
        return *best;
    }

    Tile next_rally_point() {
        const std::size_t group = rally_points_.size();
        const auto merit = [&](Tile spot) {
            if (group < guarded_.size()) return -rally_point_luck * steps_between(spot, guarded_[group]);
            return std::min(steps_between(spot, arena_.starts.front()), ample_approach) +
                   steps_to_nearest(spot, rally_points_, ample_group_spacing) +
                   std::min(steps_from_edge(spot), elbow_room);
        };
        return rally_points_.emplace_back(best_of(free_spots_, merit, rally_point_luck));
    }

    std::vector<Tile> candidates_for(const TankSpec& spec, const DistanceField& from_rally_point) const {
        std::vector<Tile> spots = free_spots_;
        std::ranges::sort(spots, {}, [&](Tile spot) {
            return std::pair{from_rally_point[spot], reading_index(spot)};
        });
        const auto suits = [&](Tile spot) { return suits_role(arena_, spec, spot); };
        const auto suits_with_room = [&](Tile spot) { return !is_crowded(spot) && suits(spot); };
        if (auto roomy = first_few(spots, suits_with_room); !roomy.empty()) return roomy;
        if (auto crowded = first_few(spots, suits); !crowded.empty()) return crowded;
        return spots;
    }

    bool is_crowded(Tile spot) const {
        return std::ranges::any_of(taken_spots_, [spot](Tile other) {
            return areas_meet(hull_area(other).grown(1), hull_area(spot));
        });
    }

    Tile take_spot(const TankSpec& spec, const DistanceField& from_rally_point,
                   std::span<const Tile> comrades) {
        const auto merit = [&](Tile spot) {
            return merit_for_role(arena_, spec, spot, comrades) - from_rally_point[spot] +
                   elbow_room * steps_to_nearest(spot, comrades, elbow_room);
        };
        const Tile taken = best_of(candidates_for(spec, from_rally_point), merit, member_luck);
        std::erase_if(free_spots_, [taken](Tile spot) { return hulls_overlap(spot, taken); });
        return taken_spots_.emplace_back(taken);
    }

    const Arena& arena_;
    std::vector<Tile> free_spots_;
    std::vector<Tile> taken_spots_;
    std::vector<Tile> guarded_;
    std::vector<Tile> rally_points_;
    Random& random_;
};

}

std::vector<EnemySpawn> place_enemies(const Arena& arena, std::span<const Tile> fair_spots,
                                      const LevelPlan& plan, Random& random) {
    std::vector<EnemySpawn> enemies;
    if (arena.boss) enemies.push_back({.kind = *arena.boss, .spot = arena.boss_spot});
    Deployment deployment(arena, fair_spots, random);
    for (const EnemyGroup& group : plan.groups) deployment.add(group, enemies);
    return enemies;
}

}
