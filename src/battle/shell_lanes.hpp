#pragma once
#include <array>

#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

using ShellRow = std::array<Tile, 2>;

ShellRow row_ahead_of(const Shell& shell, int rows_further = 0);
bool holds_terrain(const TerrainGrid& terrain, const ShellRow& row, Terrain wanted);
bool stops_shells(const TerrainGrid& terrain, const ShellRow& row);
bool has_room_for_shell(const TerrainGrid& terrain, Point on_lane, Direction direction);
Point crossing_near(const TerrainGrid& terrain, const Shell& shell, Point place);
Point muzzle_of(const Tank& tank, Direction direction, int lanes_aside);
Shell relaunched(Shell shell, Point from, Direction direction);

}
