#pragma once

#include <SDL.h>

#include "voxel_tanks/platform/window.hpp"

namespace vt::platform {

ui::Input key_input(const SDL_KeyboardEvent& event, const ui::Bindings& bindings);
bool asks_to_paste(const SDL_Event& event);
void translate(const SDL_Event& event, const ui::Viewport& viewport, const ui::Bindings& bindings,
               FrameEvents& frame_events);

}
