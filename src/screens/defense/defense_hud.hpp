#pragma once

#include "../common/parts.hpp"
#include "voxel_tanks/game/defense_game.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

using DefenseActions = ActionSet<Pause, NextSpeed, ToggleAutoStart, StartWave, Undo, BuyTwin, NextAim,
                                 SellTower, MoveTower, ClearRubble, PickTower>;

struct DefenseHudModel {
    const game::Services& services;
    const game::DefenseGame& game;

    const ui::Texts& texts() const { return services.texts; }
    const defense::State& state() const { return game.state(); }
    const defense::Rules& rules() const { return game.session().rules(); }
    game::ControlTexts controls() const { return {services, game.device()}; }
    defense::CommandResult preview(const defense::Command& command) const {
        return defense::preview(state(), rules(), command);
    }
};

enum class Shape : std::uint8_t { tall, wide };

Element status_column(const DefenseHudModel& model);
Element status_bar(const DefenseHudModel& model);
Element wave_preview(const DefenseHudModel& model, Shape shape);
Element tool_column(const DefenseHudModel& model, bool previews_wave);
Element tool_block(const DefenseHudModel& model);
Element move_button(const DefenseHudModel& model);
Element selection_card(const DefenseHudModel& model, Shape shape, bool previews_wave);

}
