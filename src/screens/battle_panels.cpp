#include "battle_panels.hpp"

#include <fmt/core.h>

#include "parts.hpp"
#include "voxel_tanks/scene/landscape.hpp"
#include "voxel_tanks/scene/tank_art.hpp"

namespace vt::screens {
namespace {

constexpr int margin = 10;

Rect line_in(Rect box, int y, int height) {
    return {box.x + margin, box.y + y, box.width - 2 * margin, height};
}

int count_alive(const battle::State& state, battle::TankKind kind) {
    return static_cast<int>(std::ranges::count_if(
        state.tanks, [&](const battle::Tank& tank) { return tank.alive && tank.kind == kind; }));
}

void add_reload_meter(Form& form, const Readout& readout, Rect box) {
    const float share = 1 - real(readout.player().reload.count()) / real(readout.run.rules().reload.count());
    const Colour paint = scene::colour_of(readout.context.settings().paint);
    form.meter(box, {readout.player().alive ? share : 0, share < 1 ? theme::dim_text : paint});
}

void add_counted_enemy(Form& form, const Readout& readout, Rect box, battle::TankKind kind) {
    const int alive = count_alive(readout.state(), kind);
    add_tank(form, readout.context, box, kind, Direction::right, alive > 0 ? white : theme::edge);
}

void add_key(Form& form, Rect box, bool held, std::optional<Symbol> symbol) {
    form.panel(box.shifted({0, held ? 2 : 0}),
               {.face = held ? theme::accent : theme::button, .edge = held ? theme::accent : theme::button});
    if (symbol)
        form.icon(box.inset(5).shifted({0, held ? 2 : 0}), *symbol, held ? theme::background : theme::text);
}

void add_arrow_keys(Form& form, const Readout& readout, Pixel corner) {
    constexpr int side = 20;

    for (const Direction direction : directions) {
        const Rect box{corner.x + (1 + step_x(direction)) * (side + 4),
                       corner.y + (direction == Direction::up ? 0 : side + 5), side, side};
        add_key(form, box, readout.controls.keys().holds(static_cast<ui::Intent>(direction)),
                ui::arrow_pointing(direction));
    }
}

}

std::string enemy_tally(const battle::State& state) {
    return fmt::format("{}/{}", enemies_left(state), enemy_count(state));
}

std::string land_name(const Readout& readout) {
    return readout.context.texts("land", name_of(scene::land_of_level(readout.state().level)));
}

void add_score_panel(Form& form, const Readout& readout, Rect box) {
    const ui::Texts& texts = readout.context.texts;
    form.panel(box);
    const bool roomy = box.height > 70;
    form.label(line_in(box, roomy ? 9 : 5, 12), texts("hud.score"));
    form.label(line_in(box, roomy ? 25 : 17, 26), padded_score(readout.shown_score),
               {TextSize::heading, theme::accent});
    const bool beaten = readout.best > 0 && readout.shown_score > readout.best;
    const std::string best = readout.run.summary().practice ? texts("hud.practice")
                                                            : texts(beaten ? "hud.record" : "hud.best",
                                                                    {{"score", padded_score(readout.best)}});
    form.label(line_in(box, box.height - (roomy ? 21 : 17), 12), best,
               {.colour = beaten && !readout.run.summary().practice ? theme::good : theme::dim_text});
}

void add_figure_panel(Form& form, Rect box, std::string caption, std::string figure) {
    form.panel(box);
    form.label({box.x + 4, box.y + box.height / 2 - 17, box.width - 8, 12}, std::move(caption),
               {.align = Align::centre});
    form.label({box.x + 4, box.y + box.height / 2 - 2, box.width - 8, 20}, std::move(figure),
               {TextSize::large, theme::text, Align::centre});
}

void add_ammunition(Form& form, const Readout& readout, Rect row) {
    const battle::Tank& player = readout.player();
    const bool armed = player.explosive_shells > 0 && player.alive;
    const voxel::Sprite& crate =
        readout.context.sprites.of("things/crate", {.finish = scene::Finish::outlined});
    form.picture({row.x, row.y, row.height * 4 / 5, row.height}, crate.picture, armed ? white : theme::edge);
    form.label({row.x + row.height, row.y, row.width - row.height, row.height},
               fmt::format("×{}", armed ? player.explosive_shells : 0),
               {TextSize::body, armed ? theme::explosive : theme::dim_text});
}

void add_tank_panel(Form& form, const Readout& readout, Rect box) {
    const ui::Texts& texts = readout.context.texts;
    const battle::Tank& player = readout.player();
    form.panel(box);
    form.label(line_in(box, 9, 12), texts("hud.lives"));
    add_hearts(form, {box.x + margin, box.y + 27, 74, 20}, player.lives, readout.run.rules().lives);
    add_tank(form, readout.context, {box.right() - 56, box.y + 8, 46, 46}, player.kind, player.facing,
             player.alive ? white : theme::edge);
    form.label(line_in(box, 58, 12), texts(player.loaded() && player.alive ? "hud.ready" : "hud.reloading"));
    add_reload_meter(form, readout, line_in(box, 74, 14));
    form.label(line_in(box, 98, 12), player.blast_radius > 0 && player.alive
                                         ? texts("hud.blast_radius", {{"radius", player.blast_radius}})
                                         : texts("hud.blast"));
    add_ammunition(form, readout, line_in(box, 114, 28));
}

void add_tank_strip(Form& form, const Readout& readout, Rect box) {
    form.panel(box);
    add_hearts(form, {box.x + margin, box.y + 9, 74, 20}, readout.player().lives, readout.run.rules().lives);
    add_ammunition(form, readout, {box.right() - 70, box.y + 6, 64, 26});
    add_reload_meter(form, readout, line_in(box, box.height - 21, 13));
}

void add_enemy_panel(Form& form, const Readout& readout, Rect box) {
    const ui::Texts& texts = readout.context.texts;
    form.panel(box);
    form.label(line_in(box, 10, 16), texts("hud.enemies"));
    form.label({box.right() - margin - 62, box.y + 10, 62, 16}, enemy_tally(readout.state()),
               {TextSize::body, theme::text, Align::right});
    for (int y = 34; const battle::TankKind kind : battle::behaviours) {
        const Rect row = line_in(box, y, 50).inset(-3, 0);
        const int alive = count_alive(readout.state(), kind);
        form.well(row);
        add_counted_enemy(form, readout, {row.x + 4, row.y + 7, 36, 36}, kind);
        const Rect words{row.x + 44, row.y + 6, row.width - 46, 12};
        const Colour colour = mixed(scene::colour_of(kind, {}), white, 0.15F);
        form.label(words, texts("kind", name_of(kind)), {.colour = alive > 0 ? colour : theme::dim_text});
        form.label(words.shifted({0, 13}), texts("habit", name_of(kind)));
        for (int pip = 0; pip < alive; ++pip) form.well({words.x + pip * 9, row.bottom() - 14, 7, 8}, colour);
        y += 54;
    }
}

void add_enemy_strip(Form& form, const Readout& readout, Rect box) {
    form.panel(box);
    for (int index = 0; const battle::TankKind kind : battle::behaviours) {
        const Rect cell = ui::column_of(box.inset(6, 0), index++, battle::behaviours.size(), 0);
        add_counted_enemy(form, readout, {cell.x, cell.centre().y - 19, 38, 38}, kind);
        form.label({cell.x + 39, cell.y, cell.width - 39, cell.height},
                   std::to_string(count_alive(readout.state(), kind)), {TextSize::body, theme::text});
    }
}

void add_controls_panel(Form& form, const Readout& readout, Rect box) {
    const ui::Texts& texts = readout.context.texts;
    const bool keyboard = readout.context.device == ui::Device::keyboard;
    form.panel(box);
    const Rect drive{box.x + 84, box.y + 14, box.width - 90, 46};
    const Rect fire = drive.shifted({0, 52});
    const std::string_view device = name_of(readout.context.device);
    form.label(drive, texts("hud.drive", device), {.align = Align::centre});
    form.label(fire, texts("hud.fire", device), {.align = Align::centre});
    if (keyboard) {
        add_arrow_keys(form, readout, {box.x + margin, drive.y});
        const Rect bar{box.x + margin, fire.y + 12, 68, 20};
        const bool firing = readout.controls.keys().holds(ui::Intent::fire);
        add_key(form, bar, firing, std::nullopt);
        form.label(bar.shifted({0, firing ? 2 : 0}), texts("hud.space"),
                   {.colour = firing ? theme::background : theme::text, .align = Align::centre});
        return;
    }
    form.icon({box.x + 32, drive.y + 10, 26, 26}, Symbol::finger, theme::text);
    form.icon({box.x + 12, drive.y + 14, 14, 14}, Symbol::left, theme::accent);
    form.icon({box.x + 62, drive.y + 14, 14, 14}, Symbol::right, theme::accent);
    form.icon({box.x + 32, fire.y + 2, 18, 18}, Symbol::star, theme::accent);
    form.icon({box.x + 32, fire.y + 12, 26, 26}, Symbol::finger, theme::text);
}

}
