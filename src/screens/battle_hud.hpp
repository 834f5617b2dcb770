#pragma once

#include "voxel_tanks/screens/crew.hpp"
#include "voxel_tanks/screens/field_layout.hpp"
#include "voxel_tanks/screens/game_screen.hpp"

namespace vt::screens {

struct Readout {
    const Context& context;
    const replay::BattleRun& run;
    const Crew& crew;
    Score shown_score;
    Score best;
    std::optional<Message> message;

    const battle::State& state() const { return run.state(); }
    std::span<const battle::Tank> players() const { return players_in(run.state()); }
    bool has_two_players() const { return run.setup().players > 1; }
};

ui::Widgets battle_hud(const FieldLayout& layout, const Readout& readout);

}
