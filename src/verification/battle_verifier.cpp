#include "voxel_tanks/formats/schema/blackboard.hpp"
#include "voxel_tanks/verification/verifier.hpp"

namespace vt::verification {

template class Verifier<replay::BattleMatch>;
template class Verifier<replay::CampaignMatch>;
template class Verifier<replay::ExpeditionMatch>;

bool has_released_rules(const replay::Recording<replay::CampaignMatch>& recording) {
    return has_rules_of_its_edition(recording);
}

bool has_released_rules(const replay::Recording<replay::BattleMatch>& recording) {
    return has_rules_of_its_edition(recording);
}

bool has_released_rules(const replay::Recording<replay::ExpeditionMatch>& recording) {
    return has_rules_of_its_edition(recording);
}

}
