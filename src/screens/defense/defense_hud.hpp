#pragma once

#include <set>

#include "defense_status.hpp"
#include "voxel_tanks/game/defense_game.hpp"
#include "voxel_tanks/screens/common/screen.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"

namespace vt::screens {

using DefenseActions = ActionSet<Pause, NextSpeed, ToggleAutoStart, StartWave, ToggleFreeze, Undo, BuyTwin,
                                 NextAim, SellTower, MoveTower, ClearRubble, PickTower>;

struct DefenseHudModel {
    const game::Services& services;
    const game::DefenseGame& game;
    const std::set<ui::Intent>& learnt;

    const ui::Texts& texts() const { return services.texts; }
    const defense::State& state() const { return game.state(); }
    const defense::Rules& rules() const { return game.session().rules(); }
    DefenseReadout readout() const { return {texts(), state(), rules(), game.art(), game.ledger()}; }
    game::ControlTexts controls() const { return {services, game.device()}; }
    defense::CommandResult preview(const defense::Command& command) const {
        return defense::preview(state(), rules(), command);
    }
    std::string until_learnt(ui::Intent intent, const std::string& cap) const {
        return learnt.contains(intent) ? "" : cap;
    }
    Element with_shortcut(const Element& button, ui::Control control, ui::Intent intent) const {
        return with_key_cap(button, until_learnt(intent, controls().shortcut(control)));
    }
};

Elements tower_offers(const DefenseHudModel& model);
Element pace_tools(const DefenseHudModel& model);
Element wave_tools(const DefenseHudModel& model);
Element selection_card(const DefenseHudModel& model, Shape shape);
ui::Widgets defense_hud(const DefenseHudModel& model, const ui::Viewport& viewport);

}
