#pragma once

#include "voxel_tanks/game/battle/battle_game.hpp"
#include "voxel_tanks/screens/common/field_layout.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

using BattleActions = ActionSet<Pause>;

struct BattleHudModel {
    const game::Services& services;

    const game::TankGame& game;
    Score shown_score;
    Score best;

    const ui::Texts& texts() const { return services.texts; }
    const battle::State& state() const { return game.state(); }
    std::span<const battle::Tank> players() const { return players_in(state()); }
    bool is_mission() const { return state().terms && state().loadouts.empty(); }
    bool has_two_players() const { return players().size() > 1; }
};

ui::Widgets battle_hud(const ui::Viewport& viewport, const BattleHudModel& model);
void add_touch_stick(ui::Widgets& widgets, const scene::Sprites& sprites, ui::Density density,
                     const ui::Stick& stick);

}
