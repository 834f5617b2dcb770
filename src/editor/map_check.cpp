#include "voxel_tanks/editor/map_check.hpp"

#include <algorithm>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/reachability.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/core/distance_field.hpp"

namespace vt::editor {
namespace {

std::vector<Tile> without(std::vector<Tile> starts, const std::vector<Tile>& others) {
    for (const Tile other : others) std::erase(starts, other);
    return starts;
}

std::vector<Tile> ambushers_on(const battle::Map& map) {
    std::vector<Tile> ambushers;
    std::ranges::copy_if(map.enemy_starts, std::back_inserter(ambushers), [&](Tile enemy) {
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

}

int enemies_in_playtest(const battle::Map& map, int where_unmarked) {
    return map.enemy_starts.empty()
               ? where_unmarked
               : std::min(static_cast<int>(map.enemy_starts.size()), battle::most_enemies);
}

MapCheck check_of(const battle::Map& map, int enemies) {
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
    flag(check, MapWarning::ambush, ambushers_on(manned));
    check.cut_off_ground = reach.cut_off_ground;
    if (reach.has_cut_off_ground()) check.warnings.push_back(MapWarning::cut_off);
    return check;
}

}
