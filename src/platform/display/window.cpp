#include "voxel_tanks/platform/window.hpp"

#include "../input/events.hpp"
#include "../sdl.hpp"
#include "renderer.hpp"
#include "video.hpp"
#include "voxel_tanks/platform/clipboard.hpp"

namespace vt::platform {
namespace {

constexpr int usual_refresh_rate = 60;

Size opening_size(const WindowOptions& options, const Display& display) {
    if (options.size) return *options.size;
    return display.fitted(options.remembered_size.value_or(display.default_window_size(options.least_size)),
                          options.least_size);
}

SDL_Window* create_hidden_window(const WindowOptions& options) {
    const Display display = Display::at(0);
    const Size size = opening_size(options, display);
    const Pixel corner =
        options.size ? Pixel{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED} : display.centred(size);
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.full_screen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    SDL_Window* window =
        SDL_CreateWindow(options.title.c_str(), corner.x, corner.y, size.width, size.height, flags);
    if (window == nullptr) fail("open a window");
    return window;
}

}

struct Window::Handles {
    Handles(const WindowOptions& options, Rendering rendering)
        : window(create_hidden_window(options)), renderer(create_renderer(*window, rendering)) {}

    Video video;
    std::unique_ptr<SDL_Window, Release<SDL_DestroyWindow>> window;
    Renderer renderer;
};

Window::Window(const WindowOptions& options)
    : least_size_(options.least_size), full_screen_(options.full_screen) {
    for (const Rendering rendering :
         renderings_to_try(may_have_gpu(), SDL_getenv("SDL_RENDER_DRIVER") != nullptr)) {
        // SDL keeps its first choice of framebuffer until the video subsystem stops.
        handles_.reset();
        handles_ = std::make_unique<Handles>(options, rendering);
        if (handles_->renderer) break;
    }
    if (!handles_->renderer) fail("draw in the window");
    if (!uses_software_renderer()) SDL_RenderSetVSync(&renderer(), 1);
    follow_display();
    SDL_ShowWindow(handles_->window.get());
    SDL_StopTextInput();
}

Window::~Window() = default;

FrameEvents Window::poll(const ui::Bindings& bindings, Gamepads& gamepads) {
    FrameEvents frame_events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        translate(event, viewport(), bindings, frame_events);
        gamepads.translate(event, frame_events.inputs);
        if (text_field_ && asks_to_paste(event))
            frame_events.inputs.emplace_back(ui::TextTyped{line_in_clipboard()});
    }
    if (frame_events.exposed) follow_display();
    return frame_events;
}

void Window::wait_for_event() {
    SDL_WaitEvent(nullptr);
}

void Window::follow_display() {
    display_ = Display::at(std::max(0, SDL_GetWindowDisplayIndex(handles_->window.get())));
    enforce_least_size();
}

void Window::enforce_least_size() {
    Size size;
    Size least;
    SDL_GetWindowSize(handles_->window.get(), &size.width, &size.height);
    SDL_GetWindowMinimumSize(handles_->window.get(), &least.width, &least.height);
    const Size wanted = least_size_for(size, least_size_);
    if (wanted != least) SDL_SetWindowMinimumSize(handles_->window.get(), wanted.width, wanted.height);
}

ui::Viewport Window::viewport() const {
    Size pixels;
    Size points;
    SDL_GetRendererOutputSize(&renderer(), &pixels.width, &pixels.height);
    SDL_GetWindowSize(handles_->window.get(), &points.width, &points.height);
    const float pixels_per_point = real(pixels.width) / real(std::max(1, points.width));
    return {pixels, pixels_per_point, display_.pixels_per_inch(pixels_per_point, monitors_)};
}

std::optional<Size> Window::windowed_size() const {
    constexpr Uint32 not_windowed = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_MAXIMIZED;
    if (full_screen_ || (SDL_GetWindowFlags(handles_->window.get()) & not_windowed) != 0) return std::nullopt;
    Size size;
    SDL_GetWindowSize(handles_->window.get(), &size.width, &size.height);
    // X11 can tell of the new size before it tells that the window is maximised.
    return display_.is_filled_by(size) ? std::nullopt : std::optional{size};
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

void Window::hide() {
    SDL_HideWindow(handles_->window.get());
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

void Window::accept_text_in(std::optional<Rect> field) {
    const std::optional<Rect> earlier = std::exchange(text_field_, field);
    if (earlier == field) return;
    if (!field) return SDL_StopTextInput();
    const auto points = [scale = viewport().pixels_per_point](int pixels) {
        return rounded(real(pixels) / scale);
    };
    SDL_Rect box{points(field->x), points(field->y), points(field->width), points(field->height)};
    SDL_SetTextInputRect(&box);
    if (!earlier) SDL_StartTextInput();
}

void Window::keep_screen_awake(bool awake) {
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

}
