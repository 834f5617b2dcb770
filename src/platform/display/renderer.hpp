#pragma once

#include "../sdl.hpp"
#include "voxel_tanks/platform/rendering.hpp"

namespace vt::platform {

using Renderer = std::unique_ptr<SDL_Renderer, Release<SDL_DestroyRenderer>>;

Renderer create_renderer(SDL_Window& window, Rendering rendering);

}
