#pragma once

#include <vector>

#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/input/input.hpp"

namespace vt::ui {

struct InputState {
    Viewport viewport;
    Device device = Device::keyboard;
    Source source = Source::left_keys;
    std::vector<Source> gamepads;
};

}
