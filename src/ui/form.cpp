#include "voxel_tanks/ui/form.hpp"

namespace vt::ui {

void Form::panel(Rect box, const Panel& panel) {
    add(canvas_.place(box), panel);
}

void Form::well(Rect box, Colour face) {
    panel(box, {.face = face, .sunken = true});
}

void Form::button(Rect box, Button button, TextSize size) {
    button.text_size = canvas_.text_size(size);
    button.caption_size = canvas_.text_size(TextSize::small);
    add(canvas_.place(box), std::move(button));
}

void Form::meter(Rect box, const Meter& meter) {
    add(canvas_.place(box), meter);
}

void Form::label(Rect box, std::string text, const Style& style) {
    const Rect placed = canvas_.place(box);
    add(placed, Text{std::move(text), placed, canvas_.text_size(style.size), style.colour, style.align,
                     theme::shadow, style.outlined});
}

void Form::icon(Rect box, Symbol symbol, Colour colour) {
    const Rect placed = canvas_.place(box);
    add(placed, Icon{symbol, placed, colour});
}

void Form::picture(Rect box, const Picture& picture, Colour tint) {
    const float pixels_per_unit =
        std::max(real(picture->width()) / real(box.width), real(picture->height()) / real(box.height));
    this->picture(box, picture, {picture->width() / 2, picture->height() / 2}, pixels_per_unit, tint);
}

void Form::picture(Rect box, const Picture& picture, Pixel anchor, float pixels_per_unit, Colour tint) {
    const auto scaled = [&](int pixels) { return rounded(real(pixels) * canvas_.scale() / pixels_per_unit); };
    const Rect placed = canvas_.place(box);
    const Pixel corner = placed.centre() - Pixel{scaled(anchor.x), scaled(anchor.y)};
    add(placed,
        Image{picture, {corner.x, corner.y, scaled(picture->width()), scaled(picture->height())}, tint});
}

Rect column_of(Rect row, int index, int count, int gap) {
    const int width = (row.width - gap * (count - 1)) / count;
    const int spare = row.width - width * count - gap * (count - 1);
    return {row.x + spare / 2 + index * (width + gap), row.y, width, row.height};
}

}
