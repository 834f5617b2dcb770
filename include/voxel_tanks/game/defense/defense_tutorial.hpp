#pragma once

#include "voxel_tanks/defense/events.hpp"
#include "voxel_tanks/game/control_texts.hpp"

namespace vt::game {

void mark_hint_seen(const defense::Event& event, profile::Profile& profile);
std::optional<std::string> defense_hint(const defense::State& state, const Services& services,
                                        ui::Device device);

}
