#include "parts.hpp"

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {
namespace {

constexpr int key_cap_height = 13;
constexpr int key_cap_letter_width = 8;
constexpr Pixel key_cap_overhang{2, -9};

ui::ButtonRole choice_role(bool chosen) {
    return chosen ? ui::ButtonRole::chosen : ui::ButtonRole::choice;
}

}

std::string in_capitals(std::string text) {
    for (char& letter : text)
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    return text;
}

Element numerals(std::string text, TextSize size, Colour colour, Align align) {
    return label(std::move(text),
                 {.size = size, .colour = colour, .align = align, .typeface = ui::Typeface::pixel});
}

Element heading(std::string text) {
    return label(std::move(text), {TextSize::heading, theme::chalk, Align::centre, true});
}

Element centred(std::string text, TextSize size, Colour colour) {
    return label(std::move(text), {size, colour, Align::centre});
}

Element page(std::string title, const Element& body, const Element& footer) {
    return column(Gap::medium,
                  {heading(in_capitals(std::move(title))), body.grow(), footer.height(footer_height)})
        .padded(Gap::large, Gap::medium);
}

Element message_panel(const Message& message) {
    return panel(centred(message.text, TextSize::body, theme::text).padded(Gap::snug, Gap::small),
                 {.edge = message.colour});
}

Element with_key_cap(const Element& button, std::string cap) {
    if (cap.empty()) return button;
    const int wanted = units(Gap::snug) + key_cap_letter_width * static_cast<int>(decoded_utf8(cap).size());
    const Element badge = well(centred(std::move(cap), TextSize::small, theme::text), theme::text);
    return layers({button, Element([=](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
                       const int width = std::min(box.width, wanted);
                       badge.place(
                           widgets, canvas,
                           Rect{box.right() - width, box.y, width, key_cap_height}.shifted(key_cap_overhang));
                   })});
}

ButtonLook icon_look(Symbol symbol, bool enabled) {
    return {.symbol = symbol, .size = TextSize::large, .enabled = enabled};
}

ButtonLook tab_look(std::string text, bool chosen) {
    return {.text = std::move(text), .face = face_when(chosen), .role = choice_role(chosen)};
}

ButtonLook difficulty_look(const ui::Texts& texts, Difficulty difficulty, Difficulty chosen) {
    return {.text = texts("difficulty", name_of(difficulty)),
            .face = face_when(difficulty == chosen),
            .role = choice_role(difficulty == chosen)};
}

ButtonLook paint_look(battle::Paint paint, battle::Paint chosen, int group) {
    return {.symbol = paint == chosen ? std::optional{Symbol::tick} : std::nullopt,
            .face = scene::colour_of(paint),
            .role = choice_role(paint == chosen),
            .group = group};
}

}
