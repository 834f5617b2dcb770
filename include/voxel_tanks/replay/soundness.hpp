#pragma once

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

void require_sound(const Recording<BattleMatch>& recording);
void require_sound(const Recording<DefenseMatch>& recording);
void require_sound(const Save<BattleMatch>& save);
void require_sound(const Save<DefenseMatch>& save);

}
