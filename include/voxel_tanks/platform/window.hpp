#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/platform/display.hpp"
#include "voxel_tanks/platform/gamepads.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/input/bindings.hpp"
#include "voxel_tanks/ui/input/input.hpp"

struct SDL_Renderer;

namespace vt::platform {

struct WindowOptions {
    std::string title;
    std::optional<Size> size;
    std::optional<Size> remembered_size;
    Size least_size;
    bool full_screen = false;
};

struct FrameEvents {
    std::vector<ui::Input> inputs;
    bool closed = false;
    bool exposed = false;
    bool textures_lost = false;
    bool sound_device_added = false;
    bool sound_device_lost = false;
};

class Window {
public:
    explicit Window(const WindowOptions& options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    FrameEvents poll(const ui::Bindings& bindings, Gamepads& gamepads);
    static void wait_for_event();

    ui::Viewport viewport() const;
    std::optional<Size> windowed_size() const;
    bool is_minimised() const;
    bool uses_software_renderer() const;
    int refresh_rate() const;
    SDL_Renderer& renderer() const;

    void hide();
    void set_icon(Bitmap icon);
    void set_full_screen(bool full_screen);
    void accept_text_in(std::optional<Rect> field);
    static void keep_screen_awake(bool awake);

private:
    struct Handles;

    void follow_display();
    void enforce_least_size();

    std::unique_ptr<Handles> handles_;
    Display display_;
    std::vector<Monitor> monitors_ = monitors_that_sdl_cannot_measure();
    Size least_size_;
    bool full_screen_;
    std::optional<Rect> text_field_;
};

}
