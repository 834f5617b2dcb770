#include "video.hpp"

#include <algorithm>

#include "../sdl.hpp"

namespace vt::platform {
namespace {

bool lacks_graphics_hardware() {
    if (std::string_view(SDL_GetPlatform()) != "Linux") return false;
    std::error_code ignored;
    for (const auto& device : std::filesystem::directory_iterator("/dev/dri", ignored))
        if (device.path().filename().string().starts_with("renderD")) return false;
    return !std::filesystem::exists("/dev/nvidiactl", ignored) &&
           !std::filesystem::exists("/dev/dxg", ignored);
}

void set_hints() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Without a GPU, SDL picks Mesa's llvmpipe, which is several times slower than its own software renderer.
    if (lacks_graphics_hardware() && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

bool fell_back_to_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy") && (asked == nullptr || driver != asked);
}

bool may_have_display() {
    const auto is_set = [](const char* name) {
        return SDL_getenv(name) != nullptr && *SDL_getenv(name) != '\0';
    };
    return std::string_view(SDL_GetPlatform()) != "Linux" || !lacks_graphics_hardware() ||
           std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}, is_set);
}

[[noreturn]] void refuse_without_display() {
    throw Unavailable(
        "there is no display to open a window on; 'simulate', 'map' and 'scores' work without one");
}

}

Video::Video() {
    set_hints();
    if (!may_have_display()) refuse_without_display();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail("open a display");
    if (!fell_back_to_no_display()) return;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    refuse_without_display();
}

Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

}
