#pragma once

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/game/control_texts.hpp"
#include "voxel_tanks/game/outputs.hpp"

namespace vt::game {

class BattleTutorial {
public:
    void watch(const battle::State& state, ui::Device device, profile::Profile& profile, Outputs& outputs);
    bool is_showing() const { return hint_.has_value(); }
    bool teaches_controls() const { return hint_ == profile::Hint::drive || hint_ == profile::Hint::fire; }
    std::optional<std::string> text(const Services& services, ui::Device device) const;

private:
    std::optional<profile::Hint> hint_;
    Ticks shown_for_{};
};

}
