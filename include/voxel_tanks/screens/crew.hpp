#pragma once

#include "voxel_tanks/replay/battle_match.hpp"
#include "voxel_tanks/screens/context.hpp"
#include "voxel_tanks/screens/player_controls.hpp"

namespace vt::screens {

class Crew {
public:
    Crew(Context& context, int players) : context_(context), controls_(players) {}

    void handle(const ui::Input& input);
    replay::BattleMatch::Input take_commands(const battle::State& state);
    void feel(const battle::Event& event);
    void let_go() { std::ranges::fill(controls_, PlayerControls{}); }

    const ui::DrivingKeys& keys() const { return controls_.front().keys(); }
    std::optional<ui::Stick> stick() const;

private:
    bool is_heard_by(std::size_t seat, const ui::Input& input) const;
    void rumble(battle::TankId tank, float strength, Ticks time);

    Context& context_;
    std::vector<PlayerControls> controls_;
};

}
