#pragma once

#include <vector>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/core/names.hpp"

namespace vt::screens::editor {

enum class Concern : std::uint8_t { no_room, crowded, stranded, ambush, cut_off };

constexpr auto names_of(Concern) {
    return name_list("no_room", "crowded", "stranded", "ambush", "cut_off");
}

struct Review {
    battle::Map map;
    int enemies = 0;
    std::vector<Concern> concerns;
    Grid<bool> cut_off_ground;
    std::vector<Tile> troubled_starts;
    std::vector<Tile> added_player_starts;
    std::vector<Tile> added_enemy_starts;

    bool is_playable() const { return concerns.empty() || concerns.front() > Concern::crowded; }
};

int enemies_in_playtest(const battle::Map& map, int where_unmarked);
Review review_of(const battle::Map& map, int enemies);

}
