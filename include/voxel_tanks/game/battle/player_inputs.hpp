#pragma once

#include "voxel_tanks/game/battle/player_controls.hpp"
#include "voxel_tanks/profile/settings.hpp"
#include "voxel_tanks/replay/battle_match.hpp"
#include "voxel_tanks/ui/input/input_state.hpp"

namespace vt::game {

class PlayerInputs {
public:
    PlayerInputs(const profile::Settings& settings, const ui::InputState& devices, int players)
        : settings_(settings), devices_(devices), controls_(players) {}

    void handle(const ui::Input& input);
    replay::BattleMatch::Input take_commands(const battle::State& state);
    void rumble_for(const battle::Event& event, std::vector<ui::Rumble>& rumbles) const;
    void release_all() { std::ranges::fill(controls_, PlayerControls{}); }

    const ui::DrivingKeys& keys() const { return controls_.front().keys(); }
    std::optional<ui::Stick> stick() const;

private:
    bool is_heard_by(std::size_t seat, const ui::Input& input) const;

    const profile::Settings& settings_;
    const ui::InputState& devices_;
    std::vector<PlayerControls> controls_;
};

}
