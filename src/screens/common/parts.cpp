#include "parts.hpp"

#include <fmt/core.h>

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {

battle::Paint paint_of_seat(const profile::Settings& settings, std::size_t seat) {
    if (seat == 0) return settings.paint;
    return settings.second_paint == settings.paint ? stepped(settings.paint, count_of<battle::Paint> / 2)
                                                   : settings.second_paint;
}

std::string padded_score(Score score) {
    return fmt::format("{:06}", score);
}

std::string clock_text(Ticks time) {
    return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
}

std::string setup_summary(const Context& context, const replay::LeaderboardKey& leaderboard) {
    return context.texts(fmt::format("{}.setup", name_of(leaderboard.mode)),
                         {{"difficulty", context.texts("difficulty", name_of(leaderboard.difficulty))},
                          {"enemies", context.texts.counted("enemies", leaderboard.enemies)}});
}

std::string game_title(const Context& context, const replay::LeaderboardKey& leaderboard) {
    return context.texts("title", leaderboard.players > 1 ? "crew" : name_of(leaderboard.mode));
}

std::string progress_text(const Context& context, const replay::Summary& game) {
    return context.texts(fmt::format("saves.{}", stage_name(game.leaderboard.mode)),
                         {{"game", game_title(context, game.leaderboard)}, {"stage", game.claim.stage}});
}

std::string shown_name(const Context& context, const std::string& name) {
    return name.empty() ? context.texts("scores.nameless") : name;
}

void add_back_button(Form& form, const Context& context, Rect box) {
    form.button(box, {.id = {"back"}, .text = context.texts("back")}, TextSize::large);
}

void add_heading(Form& form, int y, std::string text, Colour colour) {
    form.label(form.centred(y, 380, 32), std::move(text), {TextSize::heading, colour, Align::centre, true});
}

Rect between_steppers(Rect box) {
    return box.inset(button_height + gap, 0);
}

void add_stepper(Form& form, Rect box, std::string_view name, int value, int least, int most) {
    form.button({box.x, box.y, button_height, box.height}, {.id = {name, -1},
                                                            .role = ui::ButtonRole::stepper,
                                                            .symbol = Symbol::minus,
                                                            .enabled = value > least});
    form.button(
        {box.right() - button_height, box.y, button_height, box.height},
        {.id = {name, 1}, .role = ui::ButtonRole::stepper, .symbol = Symbol::plus, .enabled = value < most});
}

void add_chooser(Form& form, Rect box, std::string_view name, std::string chosen) {
    form.well(box.inset(button_height + 4, 2));
    form.label(box.inset(button_height + 6, 2), std::move(chosen),
               {TextSize::body, theme::text, Align::centre});
    form.button({box.x, box.y, button_height, box.height},
                {.id = {name, -1}, .role = ui::ButtonRole::stepper, .symbol = Symbol::left});
    form.button({box.right() - button_height, box.y, button_height, box.height},
                {.id = {name, 1}, .role = ui::ButtonRole::stepper, .symbol = Symbol::right});
}

void add_tab(Form& form, Rect box, ui::WidgetId id, std::string text, bool chosen) {
    form.button(box, {.id = id,
                      .role = choice_role(chosen),
                      .text = std::move(text),
                      .face = chosen ? theme::good : theme::button});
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
                     .role = choice_role(difficulty == chosen),
                     .text = context.texts("difficulty", name_of(difficulty)),
                     .face = difficulty == chosen ? theme::accent : theme::button},
                    TextSize::large);
    }
}

void add_paint_choice(Form& form, Rect row, int columns, std::string_view name, battle::Paint chosen) {
    for (int index = 0; const battle::Paint paint : every<battle::Paint>()) {
        form.button(
            ui::column_of(row, index % columns, columns, 6).shifted({0, index / columns * (row.height + 8)}),
            {.id = {name, index},
             .role = choice_role(paint == chosen),
             .symbol = paint == chosen ? std::optional{Symbol::tick} : std::nullopt,
             .face = scene::colour_of(paint)});
        ++index;
    }
}

void add_tank(Form& form, const Context& context, Rect box, const Portrait& portrait, Colour tint) {
    const auto [kind, facing, paint] = portrait;
    constexpr int portrait_pixels = 28 * voxel::top_pixels;
    constexpr int deck_pixels = scene::deck_height * voxel::front_pixels;
    const scene::SpriteStyle look{.finish = scene::SpriteFinish::outlined,
                                  .angle = scene::angle_of(scene::turns_of(facing)),
                                  .paint = scene::colour_of(kind, paint)};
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

void add_key_cap(Form& form, Rect button, std::string cap) {
    if (cap.empty()) return;
    const int width = std::min(button.width, 4 + 10 * static_cast<int>(decoded_utf8(cap).size()));
    const Rect badge{button.right() - width + 2, button.y - 9, width, 13};
    form.well(badge, theme::shadow);
    form.label(badge, std::move(cap), {.colour = theme::text, .align = Align::centre});
}

void add_message_panel(Form& form, const Message& message, Rect box) {
    form.panel(box, {.face = theme::well, .edge = message.colour});
    form.label(box.inset(7, 4), message.text,
               {TextSize::body, mixed(message.colour, white, 0.3F), Align::centre});
}

}
