#include "../common/control_texts.hpp"
#include "../common/parts.hpp"
#include "battle_panels.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {
namespace {

void add_key(Form& form, Rect box, bool held, std::optional<Symbol> symbol) {
    const Rect sunk = box.shifted({0, held ? 2 : 0});
    form.panel(sunk,
               {.face = held ? theme::accent : theme::button, .edge = held ? theme::accent : theme::button});
    if (symbol) form.icon(sunk.inset(5), *symbol, held ? theme::background : theme::text);
}

void add_direction_keys(Form& form, const HudModel& model, Pixel corner) {
    constexpr int side = 20;
    const bool as_a_cross = model.context.device == ui::Device::gamepad;
    for (const Direction direction : directions) {
        const int y = as_a_cross                   ? side * 3 / 4 + step_y(direction) * (side - 4)
                      : direction == Direction::up ? 0
                                                   : side + 5;
        add_key(form, {corner.x + (1 + step_x(direction)) * (side + 4), corner.y + y, side, side},
                model.inputs.keys().holds(ui::intent_of(direction)), ui::arrow_pointing(direction));
    }
}

void add_fire_key(Form& form, const HudModel& model, Rect bar) {
    const bool firing = model.inputs.keys().holds(ui::Intent::fire);
    add_key(form, bar, firing, std::nullopt);
    form.label(bar.shifted({0, firing ? 2 : 0}), shortcut_label(model.context, "fire"),
               {.colour = firing ? theme::background : theme::text, .align = Align::centre});
}

void add_gestures(Form& form, int left, int drive_top, int fire_top) {
    form.icon({left + 32, drive_top + 10, 26, 26}, Symbol::finger, theme::text);
    form.icon({left + 12, drive_top + 14, 14, 14}, Symbol::left, theme::accent);
    form.icon({left + 62, drive_top + 14, 14, 14}, Symbol::right, theme::accent);
    form.icon({left + 32, fire_top + 2, 18, 18}, Symbol::star, theme::accent);
    form.icon({left + 32, fire_top + 12, 26, 26}, Symbol::finger, theme::text);
}

}

void add_seat_lines(Form& form, const Context& context, Rect box) {
    for (int seat = 0; const ui::Source source : context.settings().seats) {
        const Rect row{box.x, box.y + seat * box.height / 2, box.width, box.height / 2};
        const Colour paint = mixed(scene::colour_of(paint_of_seat(context.settings(), seat)), white, 0.2F);
        form.label({row.x, row.y, 18, row.height}, std::to_string(++seat), {TextSize::large, paint});
        form.label({row.x + 20, row.y, row.width - 20, row.height}, seat_controls_text(context, source));
    }
}

void add_controls_panel(Form& form, const HudModel& model, Rect box) {
    const Context& context = model.context;
    form.panel(box);
    if (model.has_two_players()) return add_seat_lines(form, context, box.inset(gap, 6));
    const Rect drive{box.x + 84, box.y + 14, box.width - 90, 46};
    const Rect fire = drive.shifted({0, 52});
    form.label(drive, context.texts("hud.drive", name_of(context.device)), {.align = Align::centre});
    form.label(fire, context.texts("hud.fire", name_of(context.device)), {.align = Align::centre});
    if (!has_buttons(context.device)) return add_gestures(form, box.x, drive.y, fire.y);
    add_direction_keys(form, model, {box.x + gap, drive.y});
    add_fire_key(form, model, {box.x + gap, fire.y + 12, 68, 20});
}

}
