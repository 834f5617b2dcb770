#pragma once

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_error.hpp"

namespace vt::battle {

struct Misplacement {
    Tile spot;
    MapErrorKind kind;
    std::string problem;
};

enum class MissionGap : std::uint8_t { player, enemy, base, depot, exit, generators, railway };

constexpr auto names_of(MissionGap) {
    return name_list("player", "enemy", "base", "depot", "exit", "generators", "railway");
}

constexpr bool can_be_placed(TankKind kind) {
    return kind != TankKind::player && kind != TankKind::wagon;
}

Length size_of(TankKind kind);
bool is_boss(TankKind kind);
bool has_piece_at(const Map& map, Tile spot);
Map with_mission(Map map);

std::optional<Misplacement> find_misplacement(const Map& map);
std::optional<MissionGap> find_gap(const Map& map);
void require_playable_mission(const Map& map);

}
