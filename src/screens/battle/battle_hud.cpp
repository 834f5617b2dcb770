#include "battle_hud.hpp"

#include <fmt/core.h>

#include "../common/control_texts.hpp"
#include "../common/parts.hpp"
#include "battle_panels.hpp"
#include "tank_panels.hpp"

namespace vt::screens {
namespace {

void add_pause_button(Form& form, Pixel corner) {
    form.button({corner.x, corner.y, button_height, button_height},
                {.id = {"pause"}, .symbol = Symbol::pause}, TextSize::large);
}

void add_level_and_time(Form& form, const HudModel& model, Rect row) {
    const ui::Texts& texts = model.context.texts;
    const int level_width = row.width * 2 / 5;
    add_figure_panel(form, {row.x, row.y, level_width, row.height}, texts("hud.level"),
                     fmt::format("{:02}", model.state().level));
    add_figure_panel(form, {row.x + level_width + 8, row.y, row.width - level_width - 8, row.height},
                     texts("hud.time"), clock_text(model.state().elapsed));
}

void add_side_panels(Form& left, Form& right, const HudModel& model) {
    add_score_panel(left, model, {9, 10, 152, 76});
    add_level_and_time(left, model, {9, 96, 152, 52});
    if (model.has_two_players()) {
        add_tank_strip(left, model, {9, 158, 152, 70}, model.players().front());
        add_tank_strip(left, model, {9, 238, 152, 70}, model.players().back());
    } else {
        add_tank_panel(left, model, {9, 158, 152, 150}, model.players().front());
    }
    if (model.message) add_message_panel(left, *model.message, {9, 318, 152, 110});
    right.panel({9, 10, 98, 42});
    right.label({13, 12, 90, 38}, biome_name(model), {.colour = theme::text, .align = Align::centre});
    add_pause_button(right, {117, 10});
    add_enemy_panel(right, model, {9, 64, 152, 200});
    if (!model.run.driven_by_bot()) add_controls_panel(right, model, {9, 308, 152, 120});
}

void add_end_panels(Form& top, Form& bottom, const HudModel& model) {
    add_score_panel(top, model, {6, 50, 164, 62});
    add_level_and_time(top, model, {178, 50, 164, 62});
    add_pause_button(top, {350, 58});
    if (model.message)
        add_message_panel(top, *model.message, {6, 4, 388, 38});
    else
        top.label({6, 8, 388, 34}, biome_name(model), {TextSize::large, theme::text, Align::centre, true});
    if (model.has_two_players()) {
        add_tank_strip(bottom, model, {6, 6, 190, 54}, model.players().front());
        add_tank_strip(bottom, model, {204, 6, 190, 54}, model.players().back());
        return add_enemy_strip(bottom, model, {95, 68, 210, 46});
    }
    add_tank_strip(bottom, model, {6, 8, 170, 58}, model.players().front());
    add_enemy_strip(bottom, model, {184, 8, 210, 58});
    if (!model.run.driven_by_bot())
        bottom.label({6, 76, 388, 38},
                     control_text(model.context, "battle.summary", name_of(model.context.device)),
                     {TextSize::small, theme::text, Align::centre, true});
}

void add_bar_figures(Form& form, const HudModel& model, Rect box) {
    const ui::Texts& texts = model.context.texts;
    const std::array figures{std::tuple{"hud.score", padded_score(model.shown_score), 6},
                             std::tuple{"hud.level", std::to_string(model.state().level), 3},
                             std::tuple{"hud.time", clock_text(model.state().elapsed), 4},
                             std::tuple{"hud.enemies", enemy_tally(model.state()), 5}};
    for (int x = box.x; const auto& [caption, figure, share] : figures) {
        const int width = box.width * share / 18;
        form.label({x, box.y + 5, width, 12}, texts(caption), {.align = Align::centre});
        form.label({x + 2, box.y + 18, width - 4, 20}, figure,
                   {TextSize::large, x == box.x ? theme::accent : theme::text, Align::centre});
        x += width;
    }
}

void add_slim_bar(Form& form, const HudModel& model, bool holds_message) {
    const int width = form.canvas().design().width;
    const Rect figures{2, 2, width - 166, 42};
    const Rect tank{figures.right() + 4, 2, 110, 42};
    if (model.message && holds_message) {
        add_message_panel(form, *model.message, figures);
    } else {
        form.panel(figures);
        add_bar_figures(form, model, figures);
    }
    form.panel(tank);
    const int line_height = model.has_two_players() ? 18 : 24;
    for (int y = tank.centre().y - model.run.setup().players * line_height / 2;
         const battle::Tank& player : model.players())
        add_tank_line(form, model,
                      {tank.x + 6, std::exchange(y, y + line_height), tank.width - 8, line_height}, player);
    add_pause_button(form, {width - button_height - 2, 2});
}

}

ui::Widgets battle_hud(const FieldLayout& layout, const HudModel& model) {
    ui::Widgets widgets;
    Form first(widgets, layout.first);
    Form second(widgets, layout.second);
    switch (layout.arrangement) {
        case Arrangement::beside: add_side_panels(first, second, model); break;
        case Arrangement::above_and_below: add_end_panels(first, second, model); break;
        case Arrangement::slim_bar: add_slim_bar(first, model, !layout.margin); break;
    }
    if (model.message && layout.margin) {
        Form margin(widgets, *layout.margin);
        const Size design = layout.margin->design();
        add_message_panel(margin, *model.message, Rect{0, 0, design.width, design.height}.inset(3));
    }
    return widgets;
}

}
