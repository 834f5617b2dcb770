#pragma once

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/core/terrain.hpp"

namespace vt::battle {

bool blast_reaches(const TerrainGrid& terrain, Point centre, int radius, Point target);
bool blast_reaches_hull(const TerrainGrid& terrain, Point centre, int radius, Point hull,
                        Length size = hull_size);

}
