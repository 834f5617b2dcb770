#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "voxel_tanks/battle/missions/mission.hpp"
#include "voxel_tanks/core/distance_field.hpp"
#include "voxel_tanks/core/terrain.hpp"

namespace vt::battle::arenas {

struct Arena {
    TerrainGrid terrain;
    TerrainGrid ground;
    Grid<bool> reserved;
    std::array<Tile, 2> starts;
    std::vector<ThingSpawn> things;
    std::optional<TankKind> boss;
    Tile boss_spot;
    DistanceField drive;

    void add(ThingSpawn thing);
    void measure_drives();

    bool can_drive_to(Tile spot) const { return drive.value_or(spot, unreachable) != unreachable; }
    bool is_near_a_start(Tile spot, int distance) const;
    bool is_taken(Tile spot) const;
    std::vector<Tile> boss_spots() const;
    std::vector<Tile> spots_of(ThingKind kind) const;
    int driving_range(Tile spot, Direction direction) const;
    int firing_range(Tile spot, Direction direction) const;
};

int steps_from_edge(Tile spot);
int steps_to_nearest(Tile spot, std::span<const Tile> others, int at_most);

}
