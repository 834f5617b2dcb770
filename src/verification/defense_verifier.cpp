#include "voxel_tanks/formats/schema/defense.hpp"
#include "voxel_tanks/verification/verifier.hpp"

namespace vt::verification {

template class Verifier<replay::DefenseMatch>;

bool has_released_rules(const replay::Recording<replay::DefenseMatch>& recording) {
    return has_rules_of_its_edition(recording);
}

}
