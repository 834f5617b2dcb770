#pragma once

#include "../widgets/parts.hpp"
#include "voxel_tanks/scene/defense/art.hpp"

namespace vt::screens {

Element tower_portrait(const scene::DefenseArt& art, const defense::Tower& tower, Colour tint);
Element attacker_portrait(const scene::DefenseArt& art, const defense::SpawnGroup& group);

}
