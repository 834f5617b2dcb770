#include "voxel_tanks/platform/window.hpp"

#include "../input/events.hpp"
#include "../sdl.hpp"
#include "video.hpp"
#include "voxel_tanks/core/geometry.hpp"

namespace vt::platform {
namespace {

constexpr int usual_refresh_rate = 60;
constexpr int screen_share_percent = 85;

Size size_for_screen(Size least) {
    SDL_Rect screen{};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int height =
        std::min(screen.h, screen.w * 9 / 16) * screen_share_percent / 100 / field_tiles * field_tiles;
    if (screen.h > screen.w)
        return {std::max(least.height, screen.w * screen_share_percent / 100),
                std::max(least.width, screen.h * screen_share_percent / 100)};
    return {std::max(least.width, height * 16 / 9), std::max(least.height, height)};
}

}

struct Window::Handles {
    Video video;
    std::unique_ptr<SDL_Window, Release<SDL_DestroyWindow>> window;
    std::unique_ptr<SDL_Renderer, Release<SDL_DestroyRenderer>> renderer;
};

Window::Window(const WindowOptions& options)
    : handles_(std::make_unique<Handles>()),
      least_size_(options.least_size),
      full_screen_(options.full_screen) {
    const Size size = options.size.value_or(size_for_screen(least_size_));
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (full_screen_ ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    handles_->window.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                            SDL_WINDOWPOS_CENTERED, size.width, size.height, flags));
    if (!handles_->window) fail("open a window");
    enforce_least_size();
    handles_->renderer.reset(SDL_CreateRenderer(handles_->window.get(), -1, 0));
    if (!handles_->renderer) fail("draw in the window");
    if (!uses_software_renderer()) SDL_RenderSetVSync(&renderer(), 1);
    accept_text(false);
}

Window::~Window() = default;

FrameEvents Window::poll(const ui::Bindings& bindings, Gamepads& gamepads) {
    FrameEvents frame_events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        translate(event, viewport(), bindings, frame_events);
        gamepads.translate(event, frame_events.inputs);
    }
    if (frame_events.exposed) enforce_least_size();
    return frame_events;
}

void Window::wait_for_event() {
    SDL_WaitEvent(nullptr);
}

void Window::enforce_least_size() {
    Size size;
    Size least;
    SDL_GetWindowSize(handles_->window.get(), &size.width, &size.height);
    SDL_GetWindowMinimumSize(handles_->window.get(), &least.width, &least.height);
    const int short_side = least_size_.height;
    const int long_side = least_size_.width;
    const Size wanted{size.height >= long_side ? short_side : long_side,
                      size.width < long_side && size.height >= long_side ? long_side : short_side};
    if (wanted != least) SDL_SetWindowMinimumSize(handles_->window.get(), wanted.width, wanted.height);
}

ui::Viewport Window::viewport() const {
    Size pixels;
    Size points;
    SDL_GetRendererOutputSize(&renderer(), &pixels.width, &pixels.height);
    SDL_GetWindowSize(handles_->window.get(), &points.width, &points.height);
    return {pixels, real(pixels.width) / real(std::max(1, points.width))};
}

std::optional<Size> Window::windowed_size() const {
    if (full_screen_ || is_minimised()) return std::nullopt;
    Size size;
    SDL_GetWindowSize(handles_->window.get(), &size.width, &size.height);
    return size;
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(handles_->window.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

bool Window::uses_software_renderer() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer(), &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(handles_->window.get()), &mode);
    return std::abs(mode.refresh_rate - usual_refresh_rate) <= 1 || mode.refresh_rate < 24
               ? usual_refresh_rate
               : mode.refresh_rate;
}

SDL_Renderer& Window::renderer() const {
    return *handles_->renderer;
}

void Window::set_icon(Bitmap icon) {
    const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(
        icon.cells().data(), icon.width(), icon.height(), 32, icon.width() * static_cast<int>(sizeof(Colour)),
        SDL_PIXELFORMAT_BGRA32));
    SDL_SetWindowIcon(handles_->window.get(), surface.get());
}

void Window::set_full_screen(bool full_screen) {
    if (std::exchange(full_screen_, full_screen) != full_screen)
        SDL_SetWindowFullscreen(handles_->window.get(),
                                full_screen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
}

void Window::accept_text(bool accept) {
    if (std::exchange(accepts_text_, accept) == accept) return;
    if (accept)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

}
