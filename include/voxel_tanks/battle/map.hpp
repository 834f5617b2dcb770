#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "voxel_tanks/battle/missions/mission.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/terrain.hpp"

namespace vt::battle {

struct Rules;

enum class StartPlacement : std::uint8_t { anywhere, within_reach };

constexpr auto names_of(StartPlacement) {
    return name_list("anywhere", "within_reach");
}

struct Map {
    TerrainGrid terrain;
    std::vector<Tile> player_starts;
    std::vector<Tile> enemy_starts;
    std::optional<Mission> mission;

    friend bool operator==(const Map&, const Map&) = default;
};

Map without_mission(Map map);
Map generate_map(const Rules& rules, Seed seed, int level);
Map generate_map(Seed seed, int level);
Map with_starts(Map map, int players, int enemies, StartPlacement placement = StartPlacement::within_reach);
bool has_room(const Map& map, int players, int enemies,
              StartPlacement placement = StartPlacement::within_reach);

}
