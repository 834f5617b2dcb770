#pragma once

#include <SDL.h>

#include "voxel_tanks/platform/window.hpp"

namespace vt::platform {

void translate(const SDL_Event& event, const ui::Viewport& viewport, Happenings& happenings);

}
