#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "voxel_tanks/ui/action.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/draw_list.hpp"
#include "voxel_tanks/ui/scroll_position.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::ui {

struct Panel {
    Colour face = theme::panel;
    Colour edge = theme::edge;
    bool sunken = false;
};

enum class ButtonRole : std::uint8_t { push, choice, chosen, decrement, increment, draggable };

struct ButtonLook {
    std::string text;
    std::string caption;
    std::optional<Symbol> symbol;
    Colour face = theme::button;
    TextSize size = TextSize::body;
    bool enabled = true;
    ButtonRole role = ButtonRole::push;
    int group = 0;
    Align align = Align::centre;
    bool quiet = false;
    Colour disabled_face = theme::well;
};

struct Button : ButtonLook {
    Action action;
    int text_size = 0;
    int caption_size = 0;
    bool enlarged = false;

    bool steps() const { return role == ButtonRole::decrement || role == ButtonRole::increment; }
    bool is_grouped_with(const Button& other) const {
        return action.has_type_of(other.action) && group == other.group;
    }
};

struct Hotspot {
    Action action;
};

struct ScrollArea {
    ScrollPosition* position;
    int row_pitch;
};

struct Meter {
    float share = 0;
    Colour colour = theme::good;
    int segments = 1;
    Colour track = theme::well;
};

struct Widget {
    template <class Content>
    Widget(Rect placed, int line_width, Content shown)
        : box(placed), line(line_width), content(std::move(shown)) {}

    Rect box;
    int line = 1;
    std::variant<Panel, Button, Meter, Hotspot, ScrollArea, Drawing> content;

    const Button* button() const { return std::get_if<Button>(&content); }
};

using Widgets = std::vector<Widget>;

struct Highlight {
    std::optional<Action> focused;
    std::optional<Action> pressed;
};

const Widget* find_button(const Widgets& widgets, Action action);
const Widget* button_at(const Widgets& widgets, Pixel at);
const Widget* find_hotspot(const Widgets& widgets, Action action);
std::optional<Action> hotspot_at(const Widgets& widgets, Pixel at);
const Widget* button_towards(const Widgets& widgets, const Widget& from, Direction direction);
const Widget* button_after(const Widgets& widgets, const Widget& from);

void enlarge_texts(Widgets& widgets);
void draw_widgets(DrawList& list, const Widgets& widgets, const Highlight& highlight);
void draw_focus_ring(DrawList& list, Rect button, int line);
void draw_frame(DrawList& list, Rect box, int line, Colour colour);

}
