#pragma once

#include "battle_hud.hpp"
#include "voxel_tanks/ui/form.hpp"

namespace vt::screens {

void add_score_panel(ui::Form& form, const Readout& readout, Rect box);
void add_figure_panel(ui::Form& form, Rect box, std::string caption, std::string figure);
void add_tank_panel(ui::Form& form, const Readout& readout, Rect box);
void add_tank_strip(ui::Form& form, const Readout& readout, Rect box);
void add_enemy_panel(ui::Form& form, const Readout& readout, Rect box);
void add_enemy_strip(ui::Form& form, const Readout& readout, Rect box);

void add_controls_panel(ui::Form& form, const Readout& readout, Rect box);
void add_ammunition(ui::Form& form, const Readout& readout, Rect row);

std::string enemy_tally(const battle::State& state);
std::string land_name(const Readout& readout);

}
