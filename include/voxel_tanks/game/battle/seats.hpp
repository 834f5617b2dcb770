#pragma once

#include "voxel_tanks/profile/settings.hpp"
#include "voxel_tanks/ui/input/input_state.hpp"

namespace vt::game {

bool is_unplugged(ui::Source source, const ui::InputState& devices);
std::optional<int> seat_without_gamepad(const profile::Settings& settings, const ui::InputState& devices);
void give_keys_to_seats_without_gamepads(profile::Settings& settings, const ui::InputState& devices);

}
