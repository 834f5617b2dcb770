#pragma once

#include <SDL.h>

namespace vt::test {

inline SDL_Window* only_window() {
    Uint32 id = 1;
    while (SDL_GetWindowFromID(id) == nullptr) ++id;
    return SDL_GetWindowFromID(id);
}

}
