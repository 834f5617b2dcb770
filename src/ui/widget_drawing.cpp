#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {
namespace {

constexpr Light lip_light{0.62F, 0.56F, 0.6F};

Rect top_of(Rect box, int height) {
    return {box.x, box.y, box.width, height};
}

Rect bottom_of(Rect box, int height) {
    return {box.x, box.bottom() - height, box.width, height};
}

void draw_chamfered(DrawList& list, Rect box, int line, Colour colour) {
    list.emplace_back(Fill{top_of(box.inset(line, 0), line), colour});
    list.emplace_back(Fill{box.inset(0, line), colour});
    list.emplace_back(Fill{bottom_of(box.inset(line, 0), line), colour});
}

bool is_bright(Colour colour) {
    return 3 * colour.red + 6 * colour.green + colour.blue > 1'200;
}

void draw_panel(DrawList& list, Rect box, int line, const Panel& panel) {
    if (panel.sunken) {
        draw_chamfered(list, box, line, panel.face);
        list.emplace_back(Fill{top_of(box.inset(line, 0), line), faded(theme::shadow, 0.6F)});
        return;
    }
    list.emplace_back(Fill{{box.x, box.bottom(), box.width, 2 * line}, theme::shadow});
    draw_frame(list, box.inset(-line), line, theme::shadow);
    list.emplace_back(Fill{box.inset(line), panel.face});
    draw_frame(list, box, line, panel.edge);
    list.emplace_back(Fill{top_of(box.inset(line, 0), line), mixed(panel.edge, white, 0.18F)});
}

void draw_button_face(DrawList& list, Rect face, int line, const Button& button) {
    const bool bright = button.enabled && is_bright(button.face);
    const Colour ink = button.enabled ? (bright ? theme::background : theme::text) : theme::disabled_text;
    const Colour shadow = bright ? mixed(button.face, white, 0.45F) : theme::shadow;
    Rect text_box = face.inset(2 * line, line);
    if (button.symbol) {
        const int side = std::min(face.height * 3 / 5, button.text_size * 3 / 2);
        const Pixel centre =
            button.text.empty() ? face.centre() : Pixel{face.x + 6 * line + side / 2, face.centre().y};
        list.emplace_back(Icon{*button.symbol, centred_on(centre, {side, side}), ink});
        text_box = {text_box.x + side + 5 * line, text_box.y, text_box.width - side - 5 * line,
                    text_box.height};
    }
    if (!button.caption.empty()) {
        text_box = text_box.inset(0, line);
        const int caption_height = text_box.height * 3 / 7;
        list.emplace_back(Text{.text = button.caption,
                               .box = bottom_of(text_box, caption_height),
                               .size = button.caption_size,
                               .colour = mixed(ink, button.face, 0.15F),
                               .enlarged = button.enlarged});
        text_box = top_of(text_box, text_box.height - caption_height);
    }
    if (!button.text.empty())
        list.emplace_back(Text{.text = button.text,
                               .box = text_box,
                               .size = button.text_size,
                               .colour = ink,
                               .shadow = shadow,
                               .enlarged = button.enlarged && button.caption.empty()});
}

void draw_button(DrawList& list, Rect box, int line, const Button& button, const Highlight& highlight) {
    const bool focused = highlight.focused == button.action;
    const int lip = 3 * line;
    const int sunk = highlight.pressed == button.action ? lip - line : 0;
    const Colour colour = button.enabled ? mixed(button.face, white, focused ? 0.12F : 0) : theme::well;
    const Rect body{box.x, box.y + sunk, box.width, box.height - sunk};
    const Rect face = top_of(body, box.height - lip);
    draw_frame(list, body.inset(-line), line, theme::shadow);
    draw_chamfered(list, bottom_of(body, lip - sunk + 2 * line), line, lit(colour, lip_light));
    draw_chamfered(list, face, line, colour);
    list.emplace_back(
        Fill{top_of(face.inset(line, 0), line), mixed(colour, white, button.enabled ? 0.3F : 0)});
    draw_button_face(list, face, line, button);
    if (focused) draw_focus_ring(list, box, line);
}

void draw_meter(DrawList& list, Rect box, int line, const Meter& meter) {
    draw_chamfered(list, box, line, theme::shadow);
    const Rect track = box.inset(line);
    const int filled = rounded(real(track.width) * meter.share);
    for (int segment = 0; segment < meter.segments; ++segment) {
        const int from = (track.width + line) * segment / meter.segments;
        const int to = (track.width + line) * (segment + 1) / meter.segments - line;
        const Rect bar{track.x + from, track.y, std::min(to, filled) - from, track.height};
        if (filled < to) list.emplace_back(Fill{{bar.x, bar.y, to - from, bar.height}, theme::well});
        if (bar.width <= (meter.segments > 1 ? line : 0)) continue;
        list.emplace_back(Fill{bar, meter.colour});
        list.emplace_back(Fill{top_of(bar, line), mixed(meter.colour, white, 0.45F)});
        list.emplace_back(Fill{bottom_of(bar, line), lit(meter.colour, lip_light)});
    }
}

}

void draw_frame(DrawList& list, Rect box, int line, Colour colour) {
    for (const Rect side : {top_of(box.inset(line, 0), line), bottom_of(box.inset(line, 0), line),
                            Rect{box.x, box.y + line, line, box.height - 2 * line},
                            Rect{box.right() - line, box.y + line, line, box.height - 2 * line}})
        list.emplace_back(Fill{side, colour});
    const Rect inner = box.inset(line);
    for (const int x : {inner.x, inner.right() - line})
        for (const int y : {inner.y, inner.bottom() - line})
            list.emplace_back(Fill{{x, y, line, line}, colour});
}

void draw_focus_ring(DrawList& list, Rect button, int line) {
    const int ring = line + 1;
    draw_frame(list, button.inset(-line - ring), ring, white);
}

void enlarge_texts(Widgets& widgets) {
    for (Widget& widget : widgets) {
        if (auto* button = std::get_if<Button>(&widget.content)) button->enlarged = true;
        if (auto* label = std::get_if<Text>(std::get_if<Drawing>(&widget.content))) label->enlarged = true;
    }
}

void draw_widgets(DrawList& list, const Widgets& widgets, const Highlight& highlight) {
    for (const Widget& widget : widgets)
        std::visit(Overloaded{[&](const Panel& panel) { draw_panel(list, widget.box, widget.line, panel); },
                              [&](const Button& button) {
                                  draw_button(list, widget.box, widget.line, button, highlight);
                              },
                              [&](const Meter& meter) { draw_meter(list, widget.box, widget.line, meter); },
                              [&](const Drawing& drawing) { list.push_back(drawing); }, [](const Hotspot&) {},
                              [](const ScrollArea&) {}},
                   widget.content);
}

}
