#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "voxel_tanks/ui/draw_list.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::ui {

struct WidgetId {
    std::string_view name;
    int index = 0;

    friend bool operator==(const WidgetId&, const WidgetId&) = default;
};

struct Panel {
    Colour face = theme::panel;
    Colour edge = theme::edge;
    bool sunken = false;
};

enum class ButtonRole : std::uint8_t { push, choice, chosen, stepper, draggable };

struct Button {
    WidgetId id;
    ButtonRole role = ButtonRole::push;
    std::string text;
    std::string caption;
    std::optional<Symbol> symbol;
    Colour face = theme::button;
    int text_size = 0;
    int caption_size = 0;
    bool enabled = true;
    bool enlarged = false;
};

struct Meter {
    float share = 0;
    Colour colour = theme::good;
    int segments = 1;
};

struct Widget {
    template <class Content>
    Widget(Rect placed, int line_width, Content shown)
        : box(placed), line(line_width), content(std::move(shown)) {}

    Rect box;
    int line = 1;
    std::variant<Panel, Button, Meter, Drawing> content;

    const Button* button() const { return std::get_if<Button>(&content); }
};

using Widgets = std::vector<Widget>;

struct Highlight {
    std::optional<WidgetId> focused;
    std::optional<WidgetId> pressed;
};

const Widget* find_button(const Widgets& widgets, WidgetId id);
const Widget* button_at(const Widgets& widgets, Pixel at);
const Widget* button_towards(const Widgets& widgets, const Widget& from, Direction direction);
const Widget* button_after(const Widgets& widgets, const Widget& from);

void enlarge_texts(Widgets& widgets);
void draw_widgets(DrawList& list, const Widgets& widgets, const Highlight& highlight);
void draw_focus_ring(DrawList& list, Rect button, int line);
void draw_frame(DrawList& list, Rect box, int line, Colour colour);

}
