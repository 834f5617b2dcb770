#pragma once

#include "voxel_tanks/screens/battle/battle_screen.hpp"

namespace vt::screens {

ScreenPointer mission_results_screen(Context& context, BattleScreen& game, int stars_before);

}
