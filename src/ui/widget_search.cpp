#include <algorithm>

#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {
namespace {

constexpr int off_axis_weight = 3;
constexpr int off_centre_divisor = 8;

int gap_between(int one_start, int one_end, int other_start, int other_end) {
    return std::max({0, one_start - other_end + 1, other_start - one_end + 1});
}

std::optional<int> effort_to_reach(Rect from, Rect to, Direction direction) {
    const int x_gap = gap_between(from.x, from.right(), to.x, to.right());
    const int y_gap = gap_between(from.y, from.bottom(), to.y, to.bottom());
    const Pixel offset = to.centre() - from.centre();
    const bool horizontal = is_horizontal(direction);
    const int ahead = horizontal ? x_gap : y_gap;
    const int aside = horizontal ? y_gap : x_gap;
    if (ahead == 0 || offset.x * step_x(direction) + offset.y * step_y(direction) <= 0 ||
        (horizontal && aside > 0))
        return std::nullopt;
    return off_axis_weight * ahead + aside / off_axis_weight +
           std::abs(horizontal ? offset.y : offset.x) / off_centre_divisor;
}

template <class Matches>
const Widget* topmost_button(const Widgets& widgets, Matches matches) {
    const auto found = std::find_if(widgets.rbegin(), widgets.rend(),
                                    [&](const Widget& widget) { return widget.button() && matches(widget); });
    return found == widgets.rend() ? nullptr : &*found;
}

}

const Widget* find_button(const Widgets& widgets, Action action) {
    return topmost_button(widgets, [&](const Widget& widget) { return widget.button()->action == action; });
}

const Widget* button_at(const Widgets& widgets, Pixel at) {
    return topmost_button(widgets, [&](const Widget& widget) { return widget.box.holds(at); });
}

const Widget* find_hotspot(const Widgets& widgets, Action action) {
    for (const Widget& widget : widgets)
        if (const auto* hotspot = std::get_if<Hotspot>(&widget.content);
            hotspot != nullptr && hotspot->action == action)
            return &widget;
    return nullptr;
}

std::optional<Action> hotspot_at(const Widgets& widgets, Pixel at) {
    for (const Widget& widget : widgets)
        if (const auto* hotspot = std::get_if<Hotspot>(&widget.content);
            hotspot != nullptr && widget.box.holds(at))
            return hotspot->action;
    return std::nullopt;
}

const Widget* button_towards(const Widgets& widgets, const Widget& from, Direction direction) {
    const Widget* nearest = nullptr;
    std::optional<int> least;
    for (const Widget& widget : widgets) {
        const auto effort =
            widget.button() != nullptr ? effort_to_reach(from.box, widget.box, direction) : std::nullopt;
        if (effort && (!least || effort < least)) {
            nearest = &widget;
            least = effort;
        }
    }
    return nearest;
}

const Widget* button_after(const Widgets& widgets, const Widget& from) {
    const auto start = static_cast<std::size_t>(&from - widgets.data());
    for (std::size_t step = 1; step < widgets.size(); ++step)
        if (const Widget& widget = widgets[(start + step) % widgets.size()]; widget.button() != nullptr)
            return &widget;
    return nullptr;
}

}
