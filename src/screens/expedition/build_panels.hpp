#pragma once
#include <string>

#include "../widgets/parts.hpp"
#include "voxel_tanks/game/services.hpp"

namespace vt::screens {

std::string upgrade_name(const ui::Texts& texts, battle::HeldUpgrade upgrade);
std::string upgrade_line(const ui::Texts& texts, battle::HeldUpgrade upgrade);
Element upgrade_picture(scene::Sprites& sprites, battle::HeldUpgrade upgrade);
Element build_slots(scene::Sprites& sprites, const battle::Build& build, int side,
                    int columns = battle::most_upgrades);

}
