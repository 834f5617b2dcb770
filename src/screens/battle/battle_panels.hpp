#pragma once

#include "../common/parts.hpp"
#include "battle_hud.hpp"

namespace vt::screens {

Element score_panel(const BattleHudModel& model);
Element figure(std::string caption, std::string value, Colour colour = theme::text);
Element enemy_panel(const BattleHudModel& model);
Element enemy_strip(const BattleHudModel& model);
Element controls_panel(const BattleHudModel& model);
Element tank_panel(const BattleHudModel& model, const battle::Tank& player);
Element tank_strip(const BattleHudModel& model, const battle::Tank& player);
Element tank_line(const BattleHudModel& model, const battle::Tank& player, int height);

std::string enemy_tally(const battle::State& state);

}
