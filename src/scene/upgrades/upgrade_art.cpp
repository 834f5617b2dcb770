#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vt::scene {
namespace {

constexpr Colour flight_family = rgb(0x2f8cff);
constexpr Colour impact_family = rgb(0xff6a24);
constexpr Colour timing_and_hull_family = rgb(0x3fc44a);

}

Colour family_colour(battle::Upgrade upgrade) {
    if (upgrade <= battle::Upgrade::tail_gun) return flight_family;
    return upgrade <= battle::Upgrade::magnet ? impact_family : timing_and_hull_family;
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
