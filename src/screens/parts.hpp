#pragma once

#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/screens/game_screen.hpp"
#include "voxel_tanks/ui/form.hpp"

namespace vt::screens {

namespace theme = ui::theme;
using ui::Align;
using ui::Form;
using ui::Symbol;
using ui::TextSize;

inline constexpr int button_height = ui::least_button_points;
inline constexpr int gap = 10;

constexpr Colour colour_of(Mode mode) {
    return std::array{theme::accent, theme::good}[index_of(mode)];
}

std::string padded_score(Score score);
std::string clock_text(Ticks time);
std::string setup_summary(const Context& context, const storage::Table& table);

void add_heading(Form& form, int y, std::string text, Colour colour = theme::text);
void add_stepper(Form& form, Rect box, std::string_view name, int value, int least, int most);
void add_enemy_stepper(Form& form, Rect box, int enemies);
void add_difficulty_choice(Form& form, const Context& context, Rect row, Difficulty chosen);
void add_tank(Form& form, const Context& context, Rect box, battle::TankKind kind, Direction facing,
              Colour tint = white);
void add_hearts(Form& form, Rect row, int lives, int most);
void add_message_panel(Form& form, const Message& message, Rect box);
void add_notice(ui::Widgets& widgets, const Context& context, const storage::Notice& notice);

Rect between_steppers(Rect box);

}
