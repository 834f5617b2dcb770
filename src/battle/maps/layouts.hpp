#pragma once

#include "map_builder.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle {

MapBuilder river_crossing(Random& random);
MapBuilder island(Random& random);
MapBuilder canals(Random& random);
MapBuilder twin_lakes(Random& random);

MapBuilder fortress(Random& random);
MapBuilder halls(Random& random);
MapBuilder trenches(Random& random);
MapBuilder crossroads(Random& random);

void scatter_obstacles(MapBuilder& builder, Random& random);

}
