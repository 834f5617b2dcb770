#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/core/raster.hpp"
#include "voxel_tanks/platform/gamepads.hpp"
#include "voxel_tanks/ui/bindings.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/input.hpp"

struct SDL_Renderer;

namespace vt::platform {

struct WindowOptions {
    std::string title;
    std::optional<Size> size;
    Size least_size;
    bool full_screen = false;
};

struct FrameEvents {
    std::vector<ui::Input> inputs;
    bool closed = false;
    bool exposed = false;
    bool textures_lost = false;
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

    void set_icon(Bitmap icon);
    void set_full_screen(bool full_screen);
    void accept_text(bool accept);

private:
    struct Handles;

    void enforce_least_size();

    std::unique_ptr<Handles> handles_;
    Size least_size_;
    bool full_screen_;
    bool accepts_text_ = true;
};

}
