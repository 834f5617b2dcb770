#include <span>

#include "button_drawing.hpp"
#include "shapes.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/ui/contrast.hpp"

namespace vt::ui {
namespace {

constexpr int card_lip_lines = 3;
constexpr int card_shadow_lines = 3;
constexpr int lines_across_a_large_card = 56;
constexpr float card_gleam = 0.4F;
constexpr float meter_gleam = 0.45F;
constexpr float hollow_shade = 0.35F;

void draw_well(DrawList& list, Rect box, int line, Colour face) {
    draw_stepped(list, box, line, face);
    list.emplace_back(Fill{top_of(box.inset(2 * line, 0), line), mixed(face, side_of(face), hollow_shade)});
}

void draw_card(DrawList& list, Rect box, int line, const Panel& panel) {
    const Rect body{box.x, box.y, box.width, box.height + card_lip_lines * line};
    const int step = std::min(box.width, box.height) >= lines_across_a_large_card * line ? 2 * line : line;
    draw_drop_shadow(list, body.inset(-line), step, card_shadow_lines * line);
    draw_stepped(list, body.inset(-line), step, outline_of(panel.edge));
    draw_stepped(list, bottom_of(body, std::min(body.height, steps_across_a_small_box * step)), step,
                 panel.edge);
    draw_stepped(list, box, step, panel.face);
    list.emplace_back(Fill{top_of(box.inset(2 * step, 0), line), mixed(panel.face, white, card_gleam)});
}

void draw_meter(DrawList& list, Rect box, int line, const Meter& meter) {
    draw_stepped(list, box, line, outline_of(theme::edge));
    const Rect track = box.inset(line);
    const int filled = rounded(real(track.width) * meter.share);
    for (int segment = 0; segment < meter.segments; ++segment) {
        const int from = (track.width + line) * segment / meter.segments;
        const int to = (track.width + line) * (segment + 1) / meter.segments - line;
        const Rect bar{track.x + from, track.y, std::min(to, filled) - from, track.height};
        if (filled < to) list.emplace_back(Fill{{bar.x, bar.y, to - from, bar.height}, meter.track});
        if (bar.width <= (meter.segments > 1 ? line : 0)) continue;
        list.emplace_back(Fill{bar, meter.colour});
        list.emplace_back(Fill{top_of(bar, line), mixed(meter.colour, white, meter_gleam)});
        list.emplace_back(Fill{bottom_of(bar, std::max(line, bar.height / 4)), side_of(meter.colour)});
    }
}

Colour surface_at(std::span<const Widget> beneath, const Highlight& highlight, Pixel at) {
    Colour surface = theme::shadow;
    for (const Widget& widget : beneath) {
        if (!widget.box.holds(at)) continue;
        if (const auto* panel = std::get_if<Panel>(&widget.content)) surface = panel->face;
        if (const Button* button = widget.button()) surface = face_under(highlight, *button);
    }
    return surface;
}

void draw_legibly(DrawList& list, Drawing drawing, int line, std::span<const Widget> beneath,
                  const Highlight& highlight) {
    if (const auto* icon = std::get_if<Icon>(&drawing))
        return draw_icon(list, *icon, line, surface_at(beneath, highlight, icon->box.centre()));
    if (auto* text = std::get_if<Text>(&drawing))
        text->colour = legible_on(
            text->outlined ? text->shadow : surface_at(beneath, highlight, text->box.centre()), text->colour);
    list.push_back(std::move(drawing));
}

void draw_panel(DrawList& list, const Widget& widget, const Panel& panel) {
    if (panel.sunken)
        draw_well(list, widget.box, widget.line, panel.face);
    else
        draw_card(list, widget.box, widget.line, panel);
}

}

void enlarge_texts(Widgets& widgets) {
    for (Widget& widget : widgets) {
        if (auto* button = std::get_if<Button>(&widget.content)) button->enlarged = true;
        if (auto* label = std::get_if<Text>(std::get_if<Drawing>(&widget.content))) label->enlarged = true;
    }
}

void draw_widgets(DrawList& list, const Widgets& widgets, const Highlight& highlight) {
    for (const Widget& widget : widgets) {
        const std::span<const Widget> beneath(widgets.data(), &widget);
        std::visit(Overloaded{[&](const Panel& panel) { draw_panel(list, widget, panel); },
                              [&](const Button&) { draw_button(list, widget, highlight); },
                              [&](const Meter& meter) { draw_meter(list, widget.box, widget.line, meter); },
                              [&](const Drawing& drawing) {
                                  draw_legibly(list, drawing, widget.line, beneath, highlight);
                              },
                              [](const Hotspot&) {}, [](const ScrollArea&) {}},
                   widget.content);
    }
}

}
