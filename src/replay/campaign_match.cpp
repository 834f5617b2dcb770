#include "voxel_tanks/replay/campaign_match.hpp"

namespace vt::replay {

Seed CampaignMatch::checksum(ChecksumVersion version) const {
    Seed sum = hash_combine(TankMatch::checksum(version), mission);
    for (const battle::Tank& tank : state.tanks)
        sum = hash_combine(sum, tank.hits_taken, tank.ability.activity, tank.shots_fired);
    for (const battle::Thing& thing : state.things)
        sum = hash_combine(sum, thing.kind, reading_index(thing.spot), thing.hits_taken);
    for (const battle::Lob& lob : state.lobs)
        sum = hash_combine(sum, reading_index(lob.target), lob.age.count());
    return sum;
}

}
