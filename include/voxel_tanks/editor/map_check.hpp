#pragma once

#include <vector>

#include "voxel_tanks/battle/missions/mission_checks.hpp"
#include "voxel_tanks/core/names.hpp"

namespace vt::editor {

enum class MapWarning : std::uint8_t { no_room, crowded, stranded, no_way_out, ambush, cut_off };

constexpr auto names_of(MapWarning) {
    return name_list("no_room", "crowded", "stranded", "no_way_out", "ambush", "cut_off");
}

struct MapCheck {
    battle::Map map;
    int enemies = 0;
    std::optional<battle::MissionGap> gap;
    std::vector<MapWarning> warnings;
    Grid<bool> cut_off_ground;
    std::vector<Tile> flagged_starts;
    std::vector<Tile> added_player_starts;
    std::vector<Tile> added_enemy_starts;

    bool is_playable() const { return !gap && (warnings.empty() || warnings.front() > MapWarning::crowded); }
};

int enemies_in_playtest(const battle::Map& map, int where_unmarked);
MapCheck check_of(const battle::Map& map, int enemies);

}
