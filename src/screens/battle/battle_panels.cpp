#include "battle_panels.hpp"

#include <fmt/format.h>

#include "../common/game_labels.hpp"
#include "../common/tank_portrait.hpp"

namespace vt::screens {
namespace {

constexpr int skull_side = 12;

int count_alive(const battle::State& state, battle::TankKind kind) {
    return static_cast<int>(std::ranges::count_if(
        state.tanks, [&](const battle::Tank& tank) { return tank.alive && tank.kind == kind; }));
}

Elements portrait_and_count(const BattleHudModel& model, battle::TankKind kind, int side, Align align) {
    const int alive = count_alive(model.state(), kind);
    const Portrait portrait{.kind = kind, .tint = alive > 0 ? white : theme::absent_tint};
    return {
        tank_portrait(model.services.sprites, portrait, side),
        label(fmt::format("×{}", alive), {TextSize::body, alive > 0 ? theme::text : theme::dim_text, align})};
}

}

Element score_caption(const BattleHudModel& model, Align align) {
    if (model.game.session().summary().practice)
        return label(model.texts()("hud.practice"), {.align = align});
    const bool beaten = model.best > 0 && model.shown_score > model.best;
    return label(model.texts()(beaten ? "hud.record" : "hud.score"),
                 {.colour = beaten ? theme::explosive : theme::dim_text, .align = align});
}

Element score_figure(const BattleHudModel& model, TextSize size, Align align) {
    return label(score_text(model.shown_score), {size, theme::text, align});
}

Element level_label(const BattleHudModel& model, TextSize size, Align align) {
    return label(model.texts()("hud.level_number", {{"level", model.state().level}}),
                 {size, theme::text, align});
}

Element clock_label(const BattleHudModel& model, Align align) {
    return label(clock_text(model.state().elapsed), {.align = align});
}

Element enemies_in_a_row(const BattleHudModel& model, int portrait_side) {
    return row(
        Gap::tiny, each(battle::enemy_kinds, [&](battle::TankKind kind) {
            return column(Gap::none, portrait_and_count(model, kind, portrait_side, Align::centre)).grow();
        }));
}

Elements enemies_with_counts(const BattleHudModel& model, int portrait_side) {
    return each(battle::enemy_kinds, [&](battle::TankKind kind) {
        return row(Gap::tiny, portrait_and_count(model, kind, portrait_side, Align::left));
    });
}

Element enemy_total(const BattleHudModel& model) {
    return row(Gap::small,
               {icon(Symbol::skull, theme::text).square(skull_side),
                label(fmt::format("×{}", enemies_left(model.state())), {TextSize::body, theme::text})});
}

Element level_banner(const BattleHudModel& model) {
    if (!running(model.state().countdown)) return {};
    const std::string biome = model.texts()("biome", name_of(scene::biome_of_level(model.state().level)));
    return panel(centred(biome, TextSize::body, theme::text).padded(Gap::small), banner_look(theme::banner));
}

}
