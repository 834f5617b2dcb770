#pragma once

#include <optional>

#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/ui/input.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {

struct Response {
    bool handled = false;
    bool focus_moved = false;
    std::optional<WidgetId> activated;
};

class Navigator {
public:
    explicit Navigator(std::optional<WidgetId> focus) : focus_(focus) {}

    Response press(const Widgets& widgets, const KeyPressed& key);
    Response point(const Widgets& widgets, const Pointer& pointer);
    Response keep_holding(const Widgets& widgets);
    void release_all() { press_.reset(); }

    std::optional<WidgetId> focus() const { return focus_; }
    bool is_held() const { return press_.has_value(); }
    Highlight highlight(Device device) const;

private:
    struct Press {
        PointerId pointer{};
        WidgetId button;
        bool repeats = false;
        bool inside = true;
        Ticks held{};
    };

    Response move_focus(const Widgets& widgets, const Widget& from, Direction direction);
    Response focus_on(const Widget* widget, bool activate);
    Response follow_press(const Widgets& widgets, const Pointer& pointer, Press& press);

    std::optional<WidgetId> focus_;
    std::optional<Press> press_;
};

}
