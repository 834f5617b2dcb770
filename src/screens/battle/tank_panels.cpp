#include "tank_panels.hpp"

#include <fmt/format.h>

#include "../common/parts.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {
namespace {

Colour paint_of(const HudModel& model, const battle::Tank& player) {
    return scene::colour_of(paint_of_seat(model.context.settings(), index_of(player.id)));
}

void add_reload_meter(Form& form, const HudModel& model, Rect box, const battle::Tank& player) {
    const float share = 1 - real(player.reload.count()) / real(model.run.rules().reload.count());
    form.meter(box, {player.alive ? share : 0, share < 1 ? theme::dim_text : paint_of(model, player)});
}

void add_ammunition(Form& form, const HudModel& model, Rect row, const battle::Tank& player) {
    const bool armed = player.explosive_shells > 0 && player.alive;
    const voxel::Sprite& crate =
        model.context.sprites.of("things/crate", {.finish = scene::SpriteFinish::outlined});
    form.picture({row.x, row.y, row.height * 4 / 5, row.height}, crate.picture, armed ? white : theme::edge);
    form.label({row.x + row.height, row.y, row.width - row.height, row.height},
               fmt::format("×{}", armed ? player.explosive_shells : 0),
               {TextSize::body, armed ? theme::explosive : theme::dim_text});
}

}

void add_tank_panel(Form& form, const HudModel& model, Rect box, const battle::Tank& player) {
    const ui::Texts& texts = model.context.texts;
    form.panel(box);
    form.label(line_in(box, 9, 12), texts("hud.lives"));
    add_hearts(form, {box.x + gap, box.y + 27, 74, 20}, player.lives, model.run.rules().lives);
    add_tank(form, model.context, {box.right() - 56, box.y + 8, 46, 46},
             {player.kind, player.facing, model.context.settings().paint},
             player.alive ? white : theme::edge);
    form.label(line_in(box, 58, 12), texts(player.loaded() && player.alive ? "hud.ready" : "hud.reloading"));
    add_reload_meter(form, model, line_in(box, 74, 14), player);
    form.label(line_in(box, 98, 12), player.blast_radius > 0 && player.alive
                                         ? texts("hud.blast_radius", {{"radius", player.blast_radius}})
                                         : texts("hud.blast"));
    add_ammunition(form, model, line_in(box, 114, 28), player);
}

void add_tank_line(Form& form, const HudModel& model, Rect row, const battle::Tank& player) {
    const int number_width = model.has_two_players() ? row.height * 3 / 4 : 0;
    if (model.has_two_players())
        form.label({row.x, row.y, number_width, row.height}, std::to_string(index_of(player.id) + 1),
                   {row.height > 20 ? TextSize::large : TextSize::body,
                    mixed(paint_of(model, player), white, 0.2F)});
    const Rect shells{row.right() - row.height - 26, row.y, row.height + 26, row.height};
    const int heart = std::min(20, (shells.x - row.x - number_width - 10) / 3);
    add_hearts(form, {row.x + number_width, row.centre().y - heart / 2, 3 * heart + 6, heart}, player.lives,
               model.run.rules().lives);
    add_ammunition(form, model, shells, player);
}

void add_tank_strip(Form& form, const HudModel& model, Rect box, const battle::Tank& player) {
    form.panel(box, {.edge = model.has_two_players() ? paint_of(model, player) : theme::edge});
    add_tank_line(form, model, line_in(box, (box.height - 44) / 2, 24), player);
    add_reload_meter(form, model, line_in(box, (box.height + 16) / 2, 13), player);
}

}
