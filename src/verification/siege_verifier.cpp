#include "voxel_tanks/formats/schema/siege.hpp"
#include "voxel_tanks/verification/verifier.hpp"

namespace vt::verification {

template class Verifier<replay::SiegeMatch>;

bool has_released_rules(const replay::Recording<replay::SiegeMatch>& recording) {
    return has_rules_of_its_edition(recording);
}

}
