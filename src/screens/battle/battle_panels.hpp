#pragma once

#include "battle_hud.hpp"
#include "voxel_tanks/ui/form.hpp"

namespace vt::screens {

void add_score_panel(ui::Form& form, const HudModel& model, Rect box);
void add_figure_panel(ui::Form& form, Rect box, std::string caption, std::string figure);
void add_enemy_panel(ui::Form& form, const HudModel& model, Rect box);
void add_enemy_strip(ui::Form& form, const HudModel& model, Rect box);

void add_controls_panel(ui::Form& form, const HudModel& model, Rect box);
void add_seat_lines(ui::Form& form, const Context& context, Rect box);

std::string enemy_tally(const battle::State& state);
std::string biome_name(const HudModel& model);

}
