#include "voxel_tanks/battle/missions/mission_checks.hpp"

#include <fmt/format.h>

#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"

namespace vt::battle {
namespace {

struct Footprint {
    Tile spot;
    Length size = hull_size;

    bool meets(const Footprint& other) const {
        return within_square(hull_centre(spot), hull_centre(other.spot), (size + other.size) / 2);
    }
};

std::vector<Footprint> footprints_of_pieces(const Map& map) {
    std::vector<Footprint> footprints;
    if (!map.mission) return footprints;
    for (const EnemySpawn& enemy : map.mission->enemies)
        footprints.push_back({enemy.spot, size_of(enemy.kind)});
    for (const ThingSpawn& thing : map.mission->things) footprints.push_back({thing.spot});
    return footprints;
}

std::optional<Misplacement> find_bad_footing(const Map& map) {
    std::vector<Footprint> placed;
    std::vector<Footprint> all = footprints_of_pieces(map);
    for (const auto* starts : {&map.enemy_starts, &map.player_starts})
        for (const Tile start : *starts) all.insert(all.begin(), {start});
    for (const Footprint& piece : all) {
        if (!hull_fits(map.terrain, piece.spot, piece.size))
            return Misplacement{piece.spot, MapErrorKind::footing,
                                fmt::format("this needs {0}x{0} tiles of ground", whole_tiles(piece.size))};
        if (std::ranges::any_of(placed, [&](const Footprint& other) { return piece.meets(other); }))
            return Misplacement{piece.spot, MapErrorKind::overlap, "this overlaps another tank or thing"};
        placed.push_back(piece);
    }
    return std::nullopt;
}

Misplacement over_limit(Tile spot, int limit, std::string_view what) {
    return {spot, MapErrorKind::limit, fmt::format("a mission has at most {} {}", limit, what)};
}

std::optional<Misplacement> find_excess(const Mission& mission) {
    int bosses = 0;
    for (int tanks = 0; const EnemySpawn& enemy : mission.enemies) {
        tanks += 1 + spec_of(campaign_rules(), enemy.kind).followers;
        if (!can_be_placed(enemy.kind))
            return Misplacement{enemy.spot, MapErrorKind::setting,
                                "this kind of tank cannot be placed as an enemy"};
        if (tanks > most_enemies)
            return over_limit(enemy.spot, most_enemies, "enemies, with wagons and echoes");
        if (!is_boss(enemy.kind)) continue;
        if (++bosses > 1) return over_limit(enemy.spot, 1, "boss");
        if (enemy.arrival_seconds > 0)
            return Misplacement{enemy.spot, MapErrorKind::setting, "a boss is there from the start"};
    }
    for (int things = 0, pick_ups = 0; const ThingSpawn& thing : mission.things) {
        if (++things > most_things) return over_limit(thing.spot, most_things, "things");
        if (is_pick_up(thing.kind) && ++pick_ups > most_pick_ups)
            return over_limit(thing.spot, most_pick_ups, "pick-ups");
        if (!is_pick_up(thing.kind) && thing.arrival_seconds > 0)
            return Misplacement{thing.spot, MapErrorKind::setting,
                                "only enemies and pick-ups can arrive later"};
    }
    return std::nullopt;
}

bool has_clear_railway(const Map& map, Tile locomotive) {
    const Railway railway(locomotive);
    for (Length distance = 0; distance < railway.length(); distance += tile_length) {
        const Tile spot = nearest_spot(railway.point_at(distance));
        const auto is_on_rails = [spot](Tile other) { return hulls_overlap(spot, other); };
        if (!stands_on(map.terrain, spot, is_drivable_once_breached) ||
            std::ranges::any_of(map.player_starts, is_on_rails) ||
            std::ranges::any_of(map.mission->things, [&](const ThingSpawn& thing) {
                return is_solid(thing.kind) && is_on_rails(thing.spot);
            }))
            return false;
    }
    return true;
}

}

Length size_of(TankKind kind) {
    return tiles(spec_of(campaign_rules(), kind).size);
}

bool is_boss(TankKind kind) {
    return spec_of(campaign_rules(), kind).is_boss();
}

bool has_piece_at(const Map& map, Tile spot) {
    return std::ranges::any_of(footprints_of_pieces(map),
                               [spot](const Footprint& piece) { return piece.meets({spot}); });
}

Map with_mission(Map map) {
    if (!map.mission) map.mission.emplace();
    for (const Tile start : std::exchange(map.enemy_starts, {}))
        if (std::ssize(map.mission->enemies) < most_enemies) map.mission->enemies.push_back({.spot = start});
    std::ranges::sort(map.mission->enemies, {},
                      [](const EnemySpawn& enemy) { return reading_index(enemy.spot); });
    return map;
}

Map without_mission(Map map) {
    if (const auto mission = std::exchange(map.mission, std::nullopt))
        std::ranges::transform(mission->enemies, std::back_inserter(map.enemy_starts), &EnemySpawn::spot);
    return map;
}

std::optional<Misplacement> find_misplacement(const Map& map) {
    if (auto excess = map.mission ? find_excess(*map.mission) : std::nullopt) return excess;
    return find_bad_footing(map);
}

std::optional<MissionGap> find_gap(const Map& map) {
    const Mission& mission = map.mission.value();
    const Objective objective = mission.terms.objective;
    const auto count = [&](ThingKind kind) {
        return std::ranges::count(mission.things, kind, &ThingSpawn::kind);
    };
    if (map.player_starts.empty()) return MissionGap::player;
    if (mission.enemies.empty() && (objective == Objective::destroy || objective == Objective::defend))
        return MissionGap::enemy;
    if (objective == Objective::defend && count(ThingKind::base) == 0) return MissionGap::base;
    if (objective == Objective::depots && count(ThingKind::depot) == 0) return MissionGap::depot;
    if (objective == Objective::exit && count(ThingKind::exit) == 0) return MissionGap::exit;
    for (const EnemySpawn& enemy : mission.enemies) {
        const TankSpec& spec = spec_of(campaign_rules(), enemy.kind);
        if (spec.ability == Ability::salvo && count(ThingKind::generator) != spec.hits)
            return MissionGap::generators;
        if (spec.ability == Ability::circle_field && !has_clear_railway(map, enemy.spot))
            return MissionGap::railway;
    }
    return std::nullopt;
}

void require_playable_mission(const Map& map) {
    constexpr auto explanations = one_for_each<MissionGap>(
        "this mission has no start for a player", "this mission has no enemy",
        "this mission has no base to defend", "this mission has no depot to destroy",
        "this mission has no exit to reach", "a citadel needs exactly four generators",
        "the train's ring must be free of stone, water, things and players");
    if (!map.mission) throw BadInput("this is a map, not a mission; play it with --map");
    if (const auto misplaced = find_misplacement(map))
        throw BadInput(fmt::format("row {}, column {}: {}", misplaced->spot.y + 1, misplaced->spot.x + 1,
                                   misplaced->problem));
    if (const auto gap = find_gap(map)) throw BadInput(explanations[index_of(*gap)]);
}

}
