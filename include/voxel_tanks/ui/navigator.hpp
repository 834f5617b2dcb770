#pragma once

#include <optional>

#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/ui/input/distance.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {

struct Response {
    bool handled = false;
    bool focus_moved = false;
    std::optional<Action> activated;
};

class Navigator {
public:
    explicit Navigator(std::optional<Action> focus) : focus_(focus) {}

    Response press(const Widgets& widgets, const KeyPressed& key);
    Response point(const Widgets& widgets, const Pointer& pointer, const Viewport& viewport = {});
    Response tick(const Widgets& widgets);
    void release_all() { pointer_press_.reset(); }

    std::optional<Action> focus() const { return focus_; }
    bool is_held() const { return pointer_press_.has_value(); }
    Highlight highlight(Device device) const;

private:
    struct PointerPress {
        PointerId pointer{};
        Action button;
        Pixel landed_at;
        bool repeats = false;
        bool inside = true;
        Ticks held{};
    };

    Response move_focus(const Widgets& widgets, const Widget& from, Direction direction);
    Response focus_on(const Widget* widget, bool activate);
    Response follow_press(const Widgets& widgets, const Pointer& pointer, Density density,
                          PointerPress& press);

    std::optional<Action> focus_;
    std::optional<PointerPress> pointer_press_;
};

}
