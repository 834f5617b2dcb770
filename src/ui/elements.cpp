#include "voxel_tanks/ui/elements.hpp"

namespace vt::ui {
namespace {

constexpr std::array line_heights{16, 20, 24, 32, 38};

template <class Content>
Element behind(const Element& front, const Content& content) {
    return Element(
        [=](Widgets& widgets, const Canvas& canvas, Rect box) {
            widgets.emplace_back(canvas.place(box), canvas.line(), content);
            front.place(widgets, canvas, box);
        },
        layers({front}).horizontal(), layers({front}).vertical());
}

void add_picture(Widgets& widgets, const Canvas& canvas, Rect box, Image image, Pixel anchor,
                 float pixels_per_unit) {
    const auto scaled = [&](int pixels) { return rounded(real(pixels) * canvas.scale() / pixels_per_unit); };
    const Rect placed = canvas.place(box);
    const Pixel corner = placed.centre() - Pixel{scaled(anchor.x), scaled(anchor.y)};
    image.box = {corner.x, corner.y, scaled(image.picture->width()), scaled(image.picture->height())};
    widgets.emplace_back(placed, canvas.line(), std::move(image));
}

}

Element panel(const Element& content, const Panel& look) {
    return behind(content, look);
}

Element well(const Element& content, Colour face) {
    return panel(content, {.face = face, .sunken = true});
}

Element label(std::string text, const TextStyle& style) {
    return Element(
        [text = std::move(text), style](Widgets& widgets, const Canvas& canvas, Rect box) {
            const Rect placed = canvas.place(box);
            widgets.emplace_back(placed, canvas.line(),
                                 Text{.text = text,
                                      .box = placed,
                                      .size = canvas.text_size(style.size),
                                      .colour = style.colour,
                                      .align = style.align,
                                      .shadow = style.outlined ? theme::shadow : Colour{},
                                      .outlined = style.outlined,
                                      .typeface = style.typeface});
        },
        {}, preferred(line_heights[index_of(style.size)]));
}

Element icon(Symbol symbol, Colour colour) {
    return Element([=](Widgets& widgets, const Canvas& canvas, Rect box) {
        const Rect room = canvas.place(box);
        const int side = std::min(room.width, room.height);
        const Rect placed = centred_on(room.centre(), {side, side});
        widgets.emplace_back(placed, canvas.line(), Icon{symbol, placed, colour});
    });
}

Element meter(const Meter& look) {
    return behind({}, look);
}

Element picture(const Picture& image, Colour tint) {
    return Element([=](Widgets& widgets, const Canvas& canvas, Rect box) {
        add_picture(
            widgets, canvas, box, {.picture = image, .tint = tint}, {image->width() / 2, image->height() / 2},
            std::max(real(image->width()) / real(box.width), real(image->height()) / real(box.height)));
    });
}

Element picture(const Picture& image, Pixel anchor, float pixels_per_unit, Colour tint) {
    return Element([=](Widgets& widgets, const Canvas& canvas, Rect box) {
        add_picture(widgets, canvas, box, {.picture = image, .tint = tint}, anchor, pixels_per_unit);
    });
}

Element unchecked::button(Action action, ButtonLook look) {
    return Element(
        [action, look = std::move(look)](Widgets& widgets, const Canvas& canvas, Rect box) {
            widgets.emplace_back(
                canvas.place(box), canvas.line(),
                Button{look, action, canvas.text_size(look.size), canvas.text_size(TextSize::small)});
        },
        {}, preferred(least_button_points));
}

Element unchecked::hotspot(Action action, const Element& area) {
    return behind(area, Hotspot{action});
}

Element unchecked::stepper(Action down, Action up, const Element& value, const StepperLook& look) {
    const auto end = [&](Action action, ButtonRole role, Symbol symbol, bool enabled) {
        return button(action, {.symbol = symbol, .enabled = enabled, .role = role, .group = look.group})
            .width(least_button_points);
    };
    return row(Gap::small, {end(down, ButtonRole::decrement, look.down, look.can_go_down), value.grow(),
                            end(up, ButtonRole::increment, look.up, look.can_go_up)});
}

}
