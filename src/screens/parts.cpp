#include "parts.hpp"

#include <fmt/core.h>

#include "voxel_tanks/scene/tank_art.hpp"

namespace vt::screens {

std::string padded_score(Score score) {
    return fmt::format("{:06}", score);
}

std::string clock_text(Ticks time) {
    return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
}

std::string setup_summary(const Context& context, const storage::Table& table) {
    return context.texts(fmt::format("{}.setup", name_of(table.mode)),
                         {{"difficulty", context.texts("difficulty", name_of(table.difficulty))},
                          {"enemies", context.texts.counted("enemies", table.enemies)}});
}

void add_heading(Form& form, int y, std::string text, Colour colour) {
    form.label(form.centred(y, 380, 32), std::move(text), {TextSize::heading, colour, Align::centre, true});
}

Rect between_steppers(Rect box) {
    return box.inset(button_height + gap, 0);
}

void add_stepper(Form& form, Rect box, std::string_view name, int value, int least, int most) {
    form.button(
        {box.x, box.y, button_height, box.height},
        {.id = {name, -1}, .habit = ui::Habit::steps, .symbol = Symbol::minus, .enabled = value > least});
    form.button(
        {box.right() - button_height, box.y, button_height, box.height},
        {.id = {name, 1}, .habit = ui::Habit::steps, .symbol = Symbol::plus, .enabled = value < most});
}

void add_enemy_stepper(Form& form, Rect box, int enemies) {
    add_stepper(form, box, "enemies", enemies, 1, battle::most_enemies);
    form.label(between_steppers(box), std::to_string(enemies),
               {TextSize::heading, theme::text, Align::centre});
}

void add_difficulty_choice(Form& form, const Context& context, Rect row, Difficulty chosen) {
    constexpr auto difficulties = every<Difficulty>();
    for (const Difficulty difficulty : difficulties) {
        const int index = static_cast<int>(difficulty);
        form.button(ui::column_of(row, index, difficulties.size(), gap),
                    {.id = {"difficulty", index},
                     .habit = difficulty == chosen ? ui::Habit::is_chosen : ui::Habit::offers_choice,
                     .text = context.texts("difficulty", name_of(difficulty)),
                     .face = difficulty == chosen ? theme::accent : theme::button},
                    TextSize::large);
    }
}

void add_tank(Form& form, const Context& context, Rect box, battle::TankKind kind, Direction facing,
              Colour tint) {
    constexpr int portrait_pixels = 28 * voxel::top_pixels;
    constexpr int deck_pixels = scene::deck_height * voxel::front_pixels;
    const scene::Look look{.finish = scene::Finish::outlined,
                           .angle = scene::angle_of(scene::turns_of(facing)),
                           .paint = scene::colour_of(kind, context.settings().paint)};
    const auto [hull, turret] = scene::models_of(context.sprites.library(), kind);
    const Pixel middle{step_x(facing) * 2 * voxel::top_pixels,
                       step_y(facing) * 2 * voxel::top_pixels - deck_pixels / 2};
    for (const auto& [model, lift] : {std::pair{hull, 0}, std::pair{turret, deck_pixels}}) {
        const voxel::Sprite& sprite = context.sprites.of(*model, look);
        form.picture(box, sprite.picture, sprite.origin + middle + Pixel{0, lift},
                     portrait_pixels / real(box.height), tint);
    }
}

void add_hearts(Form& form, Rect row, int lives, int most) {
    for (int heart = 0; heart < most; ++heart)
        form.icon(
            {row.x + heart * (row.width - row.height) / std::max(1, most - 1), row.y, row.height, row.height},
            Symbol::heart, heart < lives ? theme::danger : theme::edge);
}

void add_message_panel(Form& form, const Message& message, Rect box) {
    form.panel(box, {.face = theme::well, .edge = message.colour});
    form.label(box.inset(7, 4), message.text,
               {TextSize::body, mixed(message.colour, white, 0.3F), Align::centre});
}

void add_notice(ui::Widgets& widgets, const Context& context, const storage::Notice& notice) {
    const ui::Canvas menu = ui::Canvas::for_menu(context.viewport);
    const Size design{menu.design().width, 40};
    Form form(widgets, ui::Canvas({0, 0, context.viewport.size.width, menu.length(design.height)}, design));
    const Rect banner = form.centred(4, design.width - 16, 32);
    form.panel(banner, {.edge = theme::danger});
    form.label(banner.inset(8, 3),
               context.texts(fmt::format("notice.{}", name_of(notice.trouble)),
                             {{"file", notice.file}, {"kept_as", notice.kept_as}}),
               {TextSize::small, theme::text, Align::centre});
}

}
