#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/battle/upgrades/demonstration.hpp"

namespace vt::battle {

struct StagedEnemy {
    Tile spot;
    std::optional<int> only_at_rank;
    TankKind kind = TankKind::aggressive;
};

struct StagedTerrain {
    Terrain kind = Terrain::open;
    Tile corner;
    int columns = 1;
    int rows = 1;
    std::optional<int> only_at_rank;
};

struct DemonstrationScript {
    Tile player{1, 5};
    std::vector<StagedEnemy> enemies;
    std::vector<StagedTerrain> terrain;
    std::vector<ScriptedCommand> commands;
};

DemonstrationScript script_of(HeldUpgrade upgrade);

}
