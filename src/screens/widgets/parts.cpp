#include "parts.hpp"

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {
namespace {

constexpr Light banner_side_light{0.68F, 0.68F, 0.74F};
constexpr float message_tint = 0.22F;
constexpr int page_heading_height = 28;
constexpr int title_icon_side = 16;
constexpr int invitation_icon_side = 60;
constexpr Size invitation_size{360, 220};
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
                 {.size = size, .colour = colour, .align = align, .typeface = ui::Typeface::plain});
}

Element heading(std::string text) {
    return label(std::move(text), {TextSize::heading, theme::chalk, Align::centre, true});
}

Element centred(std::string text, TextSize size, Colour colour) {
    return label(std::move(text), {size, colour, Align::centre});
}

Element page(std::string title, const Element& body, const Element& footer) {
    return column(Gap::large, {heading(in_capitals(std::move(title))).height(page_heading_height),
                               body.grow(), footer.height(footer_height)})
        .padded(Gap::large, Gap::medium);
}

Element card_title(Symbol symbol, std::string text) {
    return row(Gap::snug, {icon(symbol, theme::text).square(title_icon_side),
                           label(std::move(text), {TextSize::body, theme::text})})
        .padded(Gap::small, Gap::none);
}

Element invitation(Symbol symbol, std::string title, std::string advice) {
    return panel(column(Gap::medium, {icon(symbol, theme::accent).square(invitation_icon_side),
                                      centred(std::move(title), TextSize::large, theme::text).grow(),
                                      centred(std::move(advice), TextSize::body).grow(2)})
                     .padded(Gap::huge))
        .width(invitation_size.width)
        .height(invitation_size.height);
}

Element above_the_lip(const Element& content) {
    return column(Gap::small, {content.grow(), spacer().height(0)});
}

Element message_panel(const Message& message) {
    return panel(centred(message.text, TextSize::body, theme::text).padded(Gap::snug, Gap::small),
                 {.face = mixed(theme::chalk, message.colour, message_tint), .edge = message.colour});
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

void dim_for_night(ui::Widgets& widgets) {
    for (ui::Widget& widget : widgets) {
        if (auto* card = std::get_if<ui::Panel>(&widget.content)) {
            card->face = card->sunken ? theme::night_well : theme::night_panel;
            if (card->edge == theme::edge) card->edge = theme::night_edge;
        } else if (auto* gauge = std::get_if<ui::Meter>(&widget.content)) {
            gauge->track = theme::night_well;
            if (gauge->colour == theme::dim_text) gauge->colour = theme::edge;
        } else if (auto* button = std::get_if<ui::Button>(&widget.content)) {
            button->disabled_face = theme::night_well;
            if (button->face == theme::button) button->face = theme::night_edge;
        }
    }
}

ui::Panel banner_look(Colour colour) {
    return {.face = colour, .edge = lit(colour, banner_side_light)};
}

ButtonLook go_look(std::string text, Symbol symbol) {
    return {.text = std::move(text), .symbol = symbol, .face = theme::accent, .size = TextSize::large};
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
