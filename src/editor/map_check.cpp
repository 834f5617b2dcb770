#include "voxel_tanks/editor/map_check.hpp"

#include <algorithm>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/battle/reachability.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/core/distance_field.hpp"

namespace vt::editor {
namespace {

std::vector<Tile> without(std::vector<Tile> starts, const std::vector<Tile>& others) {
    for (const Tile other : others) std::erase(starts, other);
    return starts;
}

std::vector<Tile> ambushers_among(const std::vector<Tile>& enemies, const battle::Map& map) {
    std::vector<Tile> ambushers;
    std::ranges::copy_if(enemies, std::back_inserter(ambushers), [&](Tile enemy) {
        return std::ranges::any_of(map.player_starts, [&](Tile player) {
            return battle::has_line_of_fire(map.terrain, battle::hull_centre(enemy),
                                            battle::hull_centre(player));
        });
    });
    return ambushers;
}

void flag(MapCheck& check, MapWarning warning, const std::vector<Tile>& starts) {
    if (!starts.empty()) check.warnings.push_back(warning);
    for (const Tile start : without(starts, check.flagged_starts)) check.flagged_starts.push_back(start);
}

std::vector<Tile> gunners_at_the_start(const battle::Mission& mission) {
    std::vector<Tile> gunners;
    for (const battle::EnemySpawn& enemy : mission.enemies) {
        const battle::TankSpec& spec = spec_of(battle::campaign_rules(), enemy.kind);
        if (enemy.arrival_seconds == 0 && spec.has_gun && !spec.is_boss()) gunners.push_back(enemy.spot);
    }
    return gunners;
}

std::vector<Tile> exits_out_of_reach(const battle::Map& map) {
    if (map.player_starts.empty() || map.mission->terms.objective != battle::Objective::exit) return {};
    const DistanceField drive = battle::breaching_distances(map.terrain, map.player_starts.front());
    std::vector<Tile> exits;
    for (const battle::ThingSpawn& thing : map.mission->things)
        if (thing.kind == battle::ThingKind::exit && drive[thing.spot] == unreachable)
            exits.push_back(thing.spot);
    return exits;
}

MapCheck check_of_mission(const battle::Map& map) {
    MapCheck check{.map = map, .gap = battle::find_gap(map)};
    flag(check, MapWarning::no_way_out, exits_out_of_reach(map));
    flag(check, MapWarning::ambush, ambushers_among(gunners_at_the_start(*map.mission), map));
    return check;
}

}

int enemies_in_playtest(const battle::Map& map, int where_unmarked) {
    return map.enemy_starts.empty()
               ? where_unmarked
               : std::min(static_cast<int>(map.enemy_starts.size()), battle::most_enemies);
}

MapCheck check_of(const battle::Map& map, int enemies) {
    if (map.mission) return check_of_mission(map);
    MapCheck check{.map = map, .enemies = enemies};
    battle::Map manned = map;
    if (battle::has_room(map, 1, enemies)) {
        const battle::Map played = battle::with_starts(map, 1, enemies);
        check.added_player_starts = without(played.player_starts, map.player_starts);
        check.added_enemy_starts = without(played.enemy_starts, map.enemy_starts);
        if (!check.added_player_starts.empty()) manned.player_starts = played.player_starts;
        if (!check.added_enemy_starts.empty()) manned.enemy_starts = played.enemy_starts;
    } else {
        check.warnings.push_back(battle::has_room(map, 1, 1) ? MapWarning::crowded : MapWarning::no_room);
    }
    const battle::Reachability reach = battle::reachability_of(manned);
    flag(check, MapWarning::stranded, reach.stranded_starts);
    flag(check, MapWarning::ambush, ambushers_among(manned.enemy_starts, manned));
    check.cut_off_ground = reach.cut_off_ground;
    if (reach.has_cut_off_ground()) check.warnings.push_back(MapWarning::cut_off);
    return check;
}

}
