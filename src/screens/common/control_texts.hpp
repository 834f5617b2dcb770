#pragma once

#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

std::string key_label(const Context& context, ui::Control control);
std::string driving_keys_label(const Context& context, ui::Source half);
std::string seat_controls_text(const Context& context, ui::Source seat);
std::string control_text(const Context& context, std::string_view group, std::string_view member);
std::string shortcut_label(const Context& context, std::string_view tool);

}
