#pragma once

#include <vector>

#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {

struct Reach {
    bool has_room = false;
    Grid<bool> cut_off_ground;
    std::vector<Tile> stranded_starts;

    bool has_cut_off_ground() const { return cut_off_ground != Grid<bool>{}; }
};

Reach reach_on(const Map& map);

}
