#pragma once

#include "defense_hud.hpp"
#include "voxel_tanks/game/defense/defense_game.hpp"

namespace vt::screens {

using EndlessActions =
    ActionSet<Pause, NextSpeed, StartWave, ToggleAutoStart, ToggleFreeze, BuyTwin, PickOffer>;

DefensePanels endless_panels(const DefenseHudModel& model, const game::DefenseGame& game);

}
