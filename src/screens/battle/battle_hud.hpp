#pragma once

#include "voxel_tanks/screens/battle/player_inputs.hpp"
#include "voxel_tanks/screens/common/field_layout.hpp"
#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

struct HudModel {
    const Context& context;
    const replay::BattleRun& run;
    const PlayerInputs& inputs;
    Score shown_score;
    Score best;
    std::optional<Message> message;

    const battle::State& state() const { return run.state(); }
    std::span<const battle::Tank> players() const { return players_in(run.state()); }
    bool has_two_players() const { return run.setup().players > 1; }
};

ui::Widgets battle_hud(const FieldLayout& layout, const HudModel& model);

}
