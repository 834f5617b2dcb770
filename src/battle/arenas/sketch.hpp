#pragma once

#include <array>
#include <optional>
#include <vector>

#include "areas.hpp"
#include "voxel_tanks/battle/missions/mission.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/terrain.hpp"

namespace vt::battle::arenas {

struct Sketch {
    Biome biome = Biome::meadow;
    Area start_area{};
    TerrainGrid terrain;
    Grid<bool> reserved;
    std::vector<ThingSpawn> things;
    std::optional<Tile> boss_spot;

    void fill(Area area, Terrain with);
    void replace(Area area, Terrain old_terrain, Terrain new_terrain);
    void outline(Area area, Terrain with, int thickness = 1);
    void oval(Area area, Terrain with);
    void mark_corners(Area area, Terrain with, int size = 1);
    void reserve(Area area);
    void road(Area area, Terrain surface = Terrain::open);

    bool is_all(Area area, Terrain wanted) const;
    bool is_drivable_throughout(Area area) const;
    bool is_vacant(Area area) const;
};

int percent_covered(const TerrainGrid& terrain, Terrain kind);

}
