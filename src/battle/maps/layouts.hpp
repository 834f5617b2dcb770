#pragma once

#include "draft.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle {

Draft river_crossing(Random& random);
Draft island(Random& random);
Draft canals(Random& random);
Draft twin_lakes(Random& random);

Draft fortress(Random& random);
Draft halls(Random& random);
Draft trenches(Random& random);
Draft crossroads(Random& random);

void furnish(Draft& draft, Random& random);

}
