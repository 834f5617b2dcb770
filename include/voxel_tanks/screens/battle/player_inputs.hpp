#pragma once

#include "voxel_tanks/game/player_controls.hpp"
#include "voxel_tanks/replay/battle_match.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

class PlayerInputs {
public:
    PlayerInputs(Context& context, int players) : context_(context), controls_(players) {}

    void handle(const ui::Input& input);
    replay::BattleMatch::Input take_commands(const battle::State& state);
    void rumble_for(const battle::Event& event);
    void release_all() { std::ranges::fill(controls_, game::PlayerControls{}); }

    const ui::DrivingKeys& keys() const { return controls_.front().keys(); }
    std::optional<ui::Stick> stick() const;

private:
    bool is_heard_by(std::size_t seat, const ui::Input& input) const;
    void rumble(battle::TankId tank, float strength, Ticks time);

    Context& context_;
    std::vector<game::PlayerControls> controls_;
};

}
