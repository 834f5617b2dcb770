#include "attachments.hpp"

#include "loadouts.hpp"
#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"

namespace vt::scene {

std::vector<const voxel::Model*> attachments_of(const TankScene& scene, const battle::State& state,
                                                const battle::Tank& tank, Mount mount) {
    const battle::Loadout* loadout = loadout_for(state, tank.id);
    if (loadout == nullptr) return {};
    std::vector<const voxel::Model*> parts;
    for (battle::HeldUpgrade shown : loadout->build) {
        if (shown.kind == battle::Upgrade::plating) shown.rank = plates_left(state, scene.rules, tank);
        if (look_of(shown.kind).mount == mount && shown.rank > 0)
            parts.push_back(&attachment_model(scene.sprites.library(), shown));
    }
    return parts;
}

}
