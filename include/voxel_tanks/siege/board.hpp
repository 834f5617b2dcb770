#pragma once

#include "voxel_tanks/defense/board.hpp"
#include "voxel_tanks/siege/rules.hpp"

namespace vt::siege {

struct Board {
    defense::Board site;
    TerrainGrid ground;
    Tile tank_start;
};

Board generate_board(const Rules& rules, Seed seed);
void fill_cell(TerrainGrid& terrain, defense::Cell cell, Terrain with);
bool is_in_one_piece(const TerrainGrid& terrain, Tile start);

}
