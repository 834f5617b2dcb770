#include "build_panels.hpp"

#include <fmt/format.h>

#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"

namespace vt::screens {

std::string upgrade_name(const ui::Texts& texts, battle::HeldUpgrade upgrade) {
    return texts("upgrade", name_of(upgrade.kind)) + (upgrade.rank > 1 ? " II" : "");
}

std::string upgrade_line(const ui::Texts& texts, battle::HeldUpgrade upgrade) {
    return texts(fmt::format("upgrade.{}.{}", name_of(upgrade.kind), upgrade.rank));
}

Element upgrade_picture(scene::Sprites& sprites, battle::HeldUpgrade upgrade) {
    return well(picture(sprites.thumbnail(scene::upgrade_pose(sprites.library(), upgrade.kind))),
                upgrade.rank > 1 ? theme::accent : theme::well);
}

Element build_slots(scene::Sprites& sprites, const battle::Build& build, int side, int columns) {
    const Elements slots = times(battle::most_upgrades, [&](int slot) {
        return (slot < std::ssize(build) ? upgrade_picture(sprites, build[slot]) : well(spacer()))
            .square(side);
    });
    const auto length_of = [side](int count) { return count * (side + units(Gap::tiny)) - units(Gap::tiny); };
    return grid(columns, Gap::tiny, slots)
        .width(length_of(columns))
        .height(length_of(battle::most_upgrades / columns));
}

}
