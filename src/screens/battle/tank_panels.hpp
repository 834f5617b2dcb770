#pragma once

#include "battle_hud.hpp"
#include "voxel_tanks/ui/form.hpp"

namespace vt::screens {

void add_tank_panel(ui::Form& form, const HudModel& model, Rect box, const battle::Tank& player);
void add_tank_strip(ui::Form& form, const HudModel& model, Rect box, const battle::Tank& player);
void add_tank_line(ui::Form& form, const HudModel& model, Rect row, const battle::Tank& player);

}
