#pragma once

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

void validate(const Recording<BattleMatch>& recording);
void validate(const Recording<DefenseMatch>& recording);
void validate(const Save<BattleMatch>& save);
void validate(const Save<DefenseMatch>& save);

}
