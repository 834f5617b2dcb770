#pragma once

#include "voxel_tanks/screens/field_layout.hpp"
#include "voxel_tanks/screens/game_screen.hpp"
#include "voxel_tanks/screens/player_controls.hpp"

namespace vt::screens {

struct Readout {
    const Context& context;
    const replay::BattleRun& run;
    const PlayerControls& controls;
    Score shown_score;
    Score best;
    std::optional<Message> message;

    const battle::State& state() const { return run.state(); }
    const battle::Tank& player() const { return run.state().tank(battle::first_player); }
};

ui::Widgets battle_hud(const FieldLayout& layout, const Readout& readout);

}
