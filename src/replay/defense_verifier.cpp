#include "voxel_tanks/replay/schema/defense.hpp"
#include "voxel_tanks/replay/verifier.hpp"

namespace vt::replay {

template class Verifier<DefenseMatch>;

}
