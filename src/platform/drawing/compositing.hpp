#pragma once

#include "draw_command.hpp"

namespace vt::platform {

struct Strip {
    Colour* pixels = nullptr;
    int pitch = 0;
    int top = 0;
};

void composite(const DrawCommand& command, Rect within, const Strip& strip);

}
