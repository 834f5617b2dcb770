#include "voxel_tanks/formats/schema/blackboard.hpp"
#include "voxel_tanks/verification/verifier.hpp"

namespace vt::verification {

template class Verifier<replay::BattleMatch>;

}
