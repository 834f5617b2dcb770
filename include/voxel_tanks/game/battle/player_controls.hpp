#pragma once

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/ui/input/driving.hpp"

namespace vt::game {

class PlayerControls {
public:
    void handle(const ui::Input& input, const ui::Viewport& viewport);
    battle::TankCommand take_command(const battle::Tank& tank);

    const ui::DrivingKeys& keys() const { return keys_; }
    std::optional<ui::Stick> stick() const { return gestures_.stick(); }

private:
    bool has_flick_left(const battle::Tank& tank, Direction heading) const;

    ui::DrivingKeys keys_;
    ui::DrivingGestures gestures_;
    Point swipe_origin_;
    std::optional<Direction> flick_;
    Ticks flick_stalled_{};
};

}
