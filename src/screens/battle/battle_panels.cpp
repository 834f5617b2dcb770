#include "battle_panels.hpp"

#include <fmt/core.h>

#include "../common/parts.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/terrain/landscape.hpp"

namespace vt::screens {
namespace {

int count_alive(const battle::State& state, battle::TankKind kind) {
    return static_cast<int>(std::ranges::count_if(
        state.tanks, [&](const battle::Tank& tank) { return tank.alive && tank.kind == kind; }));
}

void add_counted_enemy(Form& form, const HudModel& model, Rect box, battle::TankKind kind) {
    const int alive = count_alive(model.state(), kind);
    add_tank(form, model.context, box, {kind, Direction::right}, alive > 0 ? white : theme::edge);
}

}

std::string enemy_tally(const battle::State& state) {
    return fmt::format("{}/{}", enemies_left(state), enemy_count(state));
}

std::string biome_name(const HudModel& model) {
    return model.context.texts("land", name_of(scene::biome_of_level(model.state().level)));
}

void add_score_panel(Form& form, const HudModel& model, Rect box) {
    const ui::Texts& texts = model.context.texts;
    form.panel(box);
    const bool roomy = box.height > 70;
    form.label(line_in(box, roomy ? 9 : 5, 12), texts("hud.score"));
    form.label(line_in(box, roomy ? 25 : 17, 26), padded_score(model.shown_score),
               {TextSize::heading, theme::accent});
    const bool beaten = model.best > 0 && model.shown_score > model.best;
    const std::string best = model.run.summary().practice ? texts("hud.practice")
                                                          : texts(beaten ? "hud.record" : "hud.best",
                                                                  {{"score", padded_score(model.best)}});
    form.label(line_in(box, box.height - (roomy ? 21 : 17), 12), best,
               {.colour = beaten && !model.run.summary().practice ? theme::good : theme::dim_text});
}

void add_figure_panel(Form& form, Rect box, std::string caption, std::string figure) {
    form.panel(box);
    form.label({box.x + 4, box.y + box.height / 2 - 17, box.width - 8, 12}, std::move(caption),
               {.align = Align::centre});
    form.label({box.x + 4, box.y + box.height / 2 - 2, box.width - 8, 20}, std::move(figure),
               {TextSize::large, theme::text, Align::centre});
}

void add_enemy_panel(Form& form, const HudModel& model, Rect box) {
    const ui::Texts& texts = model.context.texts;
    form.panel(box);
    form.label({box.x + gap, box.y + 10, box.width - 2 * gap - 64, 16}, texts("hud.enemies"));
    form.label({box.right() - gap - 62, box.y + 10, 62, 16}, enemy_tally(model.state()),
               {TextSize::body, theme::text, Align::right});
    for (int y = 34; const battle::TankKind kind : battle::enemy_kinds) {
        const Rect row = line_in(box, y, 50).inset(-3, 0);
        const int alive = count_alive(model.state(), kind);
        form.well(row);
        add_counted_enemy(form, model, {row.x + 4, row.y + 7, 36, 36}, kind);
        const Rect words{row.x + 44, row.y + 4, row.width - 46, 15};
        const Colour colour = mixed(scene::colour_of(kind, {}), white, 0.15F);
        form.label(words, texts("kind", name_of(kind)), {.colour = alive > 0 ? colour : theme::dim_text});
        form.label(words.shifted({0, 17}), texts("habit", name_of(kind)));
        for (int pip = 0; pip < alive; ++pip) form.well({words.x + pip * 9, row.bottom() - 11, 7, 7}, colour);
        y += 54;
    }
}

void add_enemy_strip(Form& form, const HudModel& model, Rect box) {
    form.panel(box);
    for (int index = 0; const battle::TankKind kind : battle::enemy_kinds) {
        const Rect cell = ui::column_of(box.inset(6, 0), index++, battle::enemy_kinds.size(), 0);
        add_counted_enemy(form, model, {cell.x, cell.centre().y - 19, 38, 38}, kind);
        form.label({cell.x + 39, cell.y, cell.width - 39, cell.height},
                   std::to_string(count_alive(model.state(), kind)), {TextSize::body, theme::text});
    }
}

}
