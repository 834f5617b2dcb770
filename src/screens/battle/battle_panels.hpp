#pragma once

#include "../widgets/parts.hpp"
#include "battle_hud.hpp"

namespace vt::screens {

struct TankCardShape {
    int portrait = 0;
    int heart = 0;
    int meter = 0;
    Gap padding = Gap::small;
    int upgrade = 0;
    int upgrades_in_a_row = battle::most_upgrades;
};

Element tank_card(const BattleHudModel& model, const battle::Tank& player, const TankCardShape& shape,
                  const Element& footer = {});
Element blast_note(const BattleHudModel& model);

Element score_caption(const BattleHudModel& model, Align align);
Element score_figure(const BattleHudModel& model, TextSize size, Align align);
Element level_label(const BattleHudModel& model, TextSize size, Align align);
Element clock_label(const BattleHudModel& model, Align align);
Element counters_card(const BattleHudModel& model, int portrait_side);
Elements enemies_with_counts(const BattleHudModel& model, int portrait_side);
Element boss_health(const BattleHudModel& model, int portrait_side);
Element enemy_total(const BattleHudModel& model);
Element level_banner(const BattleHudModel& model);

}
