#pragma once

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/ui/form.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::screens {

namespace theme = ui::theme;
using ui::Align;
using ui::Form;
using ui::Symbol;
using ui::TextSize;

inline constexpr int button_height = ui::least_button_points;
inline constexpr int gap = 10;

struct Portrait {
    battle::TankKind kind{};
    Direction facing = Direction::up;
    battle::Paint paint{};
};

constexpr Colour colour_of(Mode mode) {
    return one_for_each<Mode>(theme::accent, theme::good)[index_of(mode)];
}
constexpr Rect line_in(Rect box, int y, int height) {
    return {box.x + gap, box.y + y, box.width - 2 * gap, height};
}

constexpr ui::ButtonRole choice_role(bool chosen) {
    return chosen ? ui::ButtonRole::chosen : ui::ButtonRole::choice;
}

battle::Paint paint_of_seat(const profile::Settings& settings, std::size_t seat);

std::string padded_score(Score score);
std::string clock_text(Ticks time);
std::string setup_summary(const Context& context, const replay::LeaderboardKey& leaderboard);
std::string game_title(const Context& context, const replay::LeaderboardKey& leaderboard);
std::string progress_text(const Context& context, const replay::Summary& game);
std::string shown_name(const Context& context, const std::string& name);

void add_heading(Form& form, int y, std::string text, Colour colour = theme::text);
void add_back_button(Form& form, const Context& context, Rect box);
void add_stepper(Form& form, Rect box, std::string_view name, int value, int least, int most);
void add_chooser(Form& form, Rect box, std::string_view name, std::string chosen);
void add_enemy_stepper(Form& form, Rect box, int enemies);
void add_tab(Form& form, Rect box, ui::WidgetId id, std::string text, bool chosen);
void add_difficulty_choice(Form& form, const Context& context, Rect row, Difficulty chosen);
void add_paint_choice(Form& form, Rect row, int columns, std::string_view name, battle::Paint chosen);
void add_tank(Form& form, const Context& context, Rect box, const Portrait& portrait, Colour tint = white);
void add_hearts(Form& form, Rect row, int lives, int most);
void add_key_cap(Form& form, Rect button, std::string cap);
void add_message_panel(Form& form, const Message& message, Rect box);
Rect between_steppers(Rect box);

}
