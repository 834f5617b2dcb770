#pragma once

#include <array>

#include "voxel_tanks/battle/paint.hpp"
#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/mode.hpp"
#include "voxel_tanks/game/message.hpp"
#include "voxel_tanks/ui/elements.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::screens {

namespace theme = ui::theme;
using game::Message;
using ui::Align;
using ui::ButtonLook;
using ui::column;
using ui::each;
using ui::Element;
using ui::Elements;
using ui::Gap;
using ui::grid;
using ui::icon;
using ui::joined;
using ui::label;
using ui::layers;
using ui::meter;
using ui::only_if;
using ui::panel;
using ui::picture;
using ui::row;
using ui::spacer;
using ui::Symbol;
using ui::TextSize;
using ui::times;
using ui::well;

inline constexpr int button_side = ui::least_button_points;
inline constexpr int tall_button_height = 52;
inline constexpr int footer_height = 48;
inline constexpr int narrow_back_width = 96;
inline constexpr int wide_back_width = 160;
inline constexpr int tight_line = 12;
inline constexpr int roomy_line = 20;

constexpr Symbol symbol_of(Mode mode) {
    return one_for_each<Mode>(Symbol::tank, Symbol::tower, Symbol::star, Symbol::flag,
                              Symbol::skull)[index_of(mode)];
}

constexpr Colour face_when(bool selected) {
    return selected ? theme::selected : theme::button;
}

std::string in_capitals(std::string text);
Element numerals(std::string text, TextSize size, Colour colour = theme::text, Align align = Align::centre);
Element heading(std::string text);
Element centred(std::string text, TextSize size = TextSize::small, Colour colour = theme::dim_text);
Element page(std::string title, const Element& body, const Element& footer);
Element card_title(Symbol symbol, std::string text);
Element invitation(Symbol symbol, std::string title, std::string advice);
Element above_the_lip(const Element& content);
Element message_panel(const Message& message);
Element with_key_cap(const Element& button, std::string cap);

void dim_for_night(ui::Widgets& widgets);
ui::Panel banner_look(Colour colour);
ButtonLook go_look(std::string text, Symbol symbol = Symbol::play);
ButtonLook icon_look(Symbol symbol, bool enabled = true);
ButtonLook tab_look(std::string text, bool chosen);
ButtonLook difficulty_look(const ui::Texts& texts, Difficulty difficulty, Difficulty chosen);
ButtonLook paint_look(battle::Paint paint, battle::Paint chosen, int group = 0);

}
