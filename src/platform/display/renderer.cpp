#include "renderer.hpp"

namespace vt::platform {
namespace {

constexpr unsigned gl_renderer = 0x1F01;

std::string_view opengl_renderer_name() {
    if (SDL_GL_GetCurrentContext() == nullptr) return {};
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string == nullptr ? nullptr : get_string(gl_renderer);
    return name == nullptr ? "" : name;
}

Renderer hardware_renderer(SDL_Window& window) {
    Renderer renderer(SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED));
    // SDL calls llvmpipe accelerated, though it is several times slower than SDL's own software renderer.
    if (renderer && emulates_gpu(opengl_renderer_name())) renderer.reset();
    return renderer;
}

Renderer software_renderer(SDL_Window& window, bool through_opengl) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, through_opengl ? "1" : "0");
    return Renderer(SDL_CreateRenderer(&window, -1, SDL_RENDERER_SOFTWARE));
}

}

Renderer create_renderer(SDL_Window& window, Rendering rendering) {
    if (rendering == Rendering::hardware) return hardware_renderer(window);
    if (rendering == Rendering::left_to_sdl) return Renderer(SDL_CreateRenderer(&window, -1, 0));
    return software_renderer(window, rendering == Rendering::software_through_opengl);
}

}
