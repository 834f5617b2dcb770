#include "voxel_tanks/replay/schema/blackboard.hpp"
#include "voxel_tanks/replay/verifier.hpp"

namespace vt::replay {

template class Verifier<BattleMatch>;

}
