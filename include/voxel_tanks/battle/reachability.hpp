#pragma once

#include <vector>

#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {

struct Reachability {
    bool has_room = false;
    Grid<bool> cut_off_ground;
    std::vector<Tile> stranded_starts;

    bool has_cut_off_ground() const { return cut_off_ground != Grid<bool>{}; }
};

Reachability reachability_of(const Map& map);

}
