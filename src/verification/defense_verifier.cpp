#include "voxel_tanks/formats/schema/defense.hpp"
#include "voxel_tanks/verification/verifier.hpp"

namespace vt::verification {

template class Verifier<replay::DefenseMatch>;

}
