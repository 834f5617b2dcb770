#include "button_drawing.hpp"

#include "shapes.hpp"
#include "voxel_tanks/core/graphemes.hpp"
#include "voxel_tanks/ui/contrast.hpp"

namespace vt::ui {
namespace {

Colour disabled_ink_of(const Button& button) {
    return button.disabled_face == theme::night_well ? theme::night_edge : theme::edge;
}

constexpr int lip_lines = 3;
constexpr int text_margin_lines = 3;
constexpr float gleam = 0.4F;
constexpr float caption_fading = 0.25F;
constexpr float caption_share = 0.42F;
constexpr float icon_share_of_face = 0.6F;
constexpr float icon_to_text_size = 1.5F;
constexpr float gap_to_icon = 0.4F;
constexpr float latin_letter_to_size = 0.68F;
constexpr float other_letter_to_size = 1.05F;

Colour face_of(const Button& button) {
    return button.enabled ? button.face : button.disabled_face;
}

Colour ink_of(const Button& button) {
    return legible_on(face_of(button), button.enabled && !button.quiet ? theme::text : theme::dim_text);
}

int likely_width(const std::string& words, int size) {
    float letters = 0;
    for (const std::string_view letter : graphemes_of(words))
        letters += letter.size() == 1 ? latin_letter_to_size : other_letter_to_size;
    return rounded(letters * real(size));
}

int icon_side_in(Rect face, const Button& button) {
    return rounded(
        std::min(real(face.height) * icon_share_of_face, real(button.text_size) * icon_to_text_size));
}

void draw_symbol(DrawList& list, Pixel centre, int side, const Button& button) {
    if (button.symbol)
        list.emplace_back(Icon{*button.symbol, centred_on(centre, {side, side}),
                               button.enabled ? ink_of(button) : disabled_ink_of(button)});
}

void draw_words(DrawList& list, Rect box, const Button& button, Align align) {
    const auto add = [&](const std::string& words, Rect room, int size, Colour colour) {
        if (words.empty()) return;
        list.emplace_back(
            Text{.text = words,
                 .box = room,
                 .size = size,
                 .colour = colour,
                 .align = align,
                 .enlarged = button.enlarged && (button.caption.empty() || size == button.caption_size),
                 .typeface = Typeface::plain});
    };
    const Colour face = face_of(button);
    const int caption_height = button.caption.empty() ? 0 : rounded(real(box.height) * caption_share);
    add(button.caption, bottom_of(box, caption_height), button.caption_size,
        legible_on(face, mixed(ink_of(button), face, caption_fading)));
    add(button.text, top_of(box, box.height - caption_height), button.text_size, ink_of(button));
}

void draw_symbol_and_words(DrawList& list, Rect room, const Button& button) {
    const int side = icon_side_in(room, button);
    const int gap = rounded(real(side) * gap_to_icon);
    const int words = std::max(likely_width(button.text, button.text_size),
                               likely_width(button.caption, button.caption_size));
    const int spare =
        room.width - side - gap - rounded(real(words) * (button.enlarged ? text_enlargement : 1));
    const int left = room.x + (button.align == Align::left ? gap : std::max(0, spare / 2));
    draw_symbol(list, {left + side / 2, room.centre().y}, side, button);
    const int words_from = left + side + gap;
    draw_words(list, {words_from, room.y, room.right() - words_from, room.height}, button, Align::left);
}

void draw_content(DrawList& list, Rect face, int line, const Button& button) {
    const Rect room = face.inset(text_margin_lines * line, button.caption.empty() ? line : 2 * line);
    if (!button.symbol) return draw_words(list, room, button, button.align);
    if (!button.text.empty()) return draw_symbol_and_words(list, room, button);
    const int caption_height = button.caption.empty() ? 0 : rounded(real(room.height) * caption_share);
    draw_symbol(list, top_of(room, room.height - caption_height).centre(), icon_side_in(face, button),
                button);
    draw_words(list, face.inset(line, 2 * line), button, Align::centre);
}

void draw_block(DrawList& list, Rect body, Rect face, int line, Colour colour) {
    const Colour side = side_of(colour);
    draw_drop_shadow(list, body, line, line);
    draw_stepped(list, body, line, outline_of(side));
    draw_stepped(list, body.inset(line), line, side);
    draw_stepped(list, face, line, colour);
    list.emplace_back(Fill{top_of(face.inset(2 * line, 0), line), mixed(colour, white, gleam)});
}

void draw_flat_block(DrawList& list, Rect body, int line, const Button& button) {
    if (!button.quiet) draw_stepped(list, body, line, disabled_ink_of(button));
    draw_stepped(list, body.inset(button.quiet ? 0 : line), line, face_of(button));
}

}

Colour face_under(const Highlight& highlight, const Button& button) {
    const bool is_plain = button.face == theme::button || button.face == theme::accent;
    const bool follows_focus =
        is_plain && button.enabled && !button.quiet && button.role != ButtonRole::chosen;
    if (!highlight.focused || !follows_focus) return face_of(button);
    return highlight.focused == button.action ? theme::accent : theme::button;
}

void draw_button(DrawList& list, const Widget& widget, const Highlight& highlight) {
    Button button = *widget.button();
    button.face = face_under(highlight, button);
    const int line = widget.line;
    const bool is_down =
        highlight.pressed == button.action || button.role == ButtonRole::chosen || !button.enabled;
    const int lip = lip_lines * line + line / 2;
    const int sunk = is_down ? lip - line : 0;
    const Rect body = bottom_of(widget.box, widget.box.height - sunk);
    const Rect face = top_of(body.inset(line), widget.box.height - lip - 2 * line);
    const bool is_focused = highlight.focused == button.action;
    if (is_focused) {
        draw_stepped(list, body.inset(-3 * line), 2 * line, white);
        draw_stepped(list, body.inset(-2 * line), line + line / 2, theme::text);
    }
    if (button.enabled && !button.quiet)
        draw_block(list, body, face, line, button.face);
    else
        draw_flat_block(list, body, line, button);
    draw_content(list, face, line, button);
}

void draw_focus_ring(DrawList& list, Rect button, int line) {
    draw_frame(list, button.inset(-3 * line), line, white);
    draw_frame(list, button.inset(-2 * line), 2 * line, theme::text);
}

}
