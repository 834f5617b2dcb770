#pragma once

#include "../defense/defense_hud.hpp"
#include "voxel_tanks/game/siege/siege_game.hpp"

namespace vt::screens {

using SiegeActions = ActionSet<Pause, NextSpeed, DealAgain, PickOffer>;

DefenseReadout siege_readout_of(const ui::Texts& texts, const siege::State& state,
                                const game::SiegeView& view, const defense::DamageLedger& ledger);
std::string form_line(const ui::Texts& texts, const defense::Tower& tower);
Element pact_emblems(scene::Sprites& sprites, const siege::State& state);
DefensePanels siege_panels(const DefenseHudModel& model, const game::SiegeGame& game);

}
