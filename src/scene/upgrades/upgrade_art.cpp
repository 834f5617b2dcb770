#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "upgrade_looks.hpp"

namespace vt::scene {

Colour family_colour(battle::Upgrade upgrade) {
    return look_of(upgrade).family;
}

StyledModel upgrade_pose(const voxel::Library& library, battle::Upgrade upgrade) {
    return {library.model(fmt::format("upgrades/emblems/{}", name_of(upgrade))),
            {.paint = family_colour(upgrade), .portrait_view = voxel::View::field}};
}

const voxel::Model& attachment_model(const voxel::Library& library, battle::HeldUpgrade upgrade) {
    const auto ranks = library.variants(fmt::format("upgrades/attachments/{}", name_of(upgrade.kind)));
    return *ranks[std::min<std::size_t>(upgrade.rank, ranks.size()) - 1];
}

void check_upgrade_art(const voxel::Library& library) {
    for (const battle::Upgrade upgrade : every<battle::Upgrade>()) {
        upgrade_pose(library, upgrade);
        attachment_model(library, {upgrade});
    }
    for (const char* name : {"dud", "thrown_brick", "camouflage", "tar_puddle", "tar_1", "plate_mark",
                             "magnet_mark", "button", "button_pressed"})
        library.model(fmt::format("upgrades/{}", name));
}

}
