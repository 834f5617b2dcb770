#include "video.hpp"

#include <algorithm>
#include <array>

#include "../sdl.hpp"

namespace vt::platform {
namespace {

void set_hints() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Voxel Tanks");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    // Under sdl2-compat a pen otherwise arrives twice, as a mouse and as a finger.
    SDL_SetHint("SDL_PEN_TOUCH_EVENTS", "0");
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
    return may_have_gpu() ||
           std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}, is_set);
}

[[noreturn]] void refuse_without_display() {
    throw Unavailable(
        "there is no display to open a window on; 'simulate', 'map' and 'scores' work without one");
}

}

bool may_have_gpu() {
    if (std::string_view(SDL_GetPlatform()) != "Linux") return true;
    std::error_code ignored;
    for (const auto& device : std::filesystem::directory_iterator("/dev/dri", ignored))
        if (device.path().filename().string().starts_with("renderD")) return true;
    return std::filesystem::exists("/dev/nvidiactl", ignored) || std::filesystem::exists("/dev/dxg", ignored);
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
