#include "battle_panels.hpp"

#include <fmt/format.h>

#include "../common/game_labels.hpp"
#include "../common/tank_portrait.hpp"

namespace vt::screens {
namespace {

constexpr int enemy_portrait_side = 36;
constexpr int pip_side = 7;

int count_alive(const battle::State& state, battle::TankKind kind) {
    return static_cast<int>(std::ranges::count_if(
        state.tanks, [&](const battle::Tank& tank) { return tank.alive && tank.kind == kind; }));
}

Element enemy_portrait(const BattleHudModel& model, battle::TankKind kind) {
    return tank_portrait(model.services.sprites,
                         {.kind = kind,
                          .facing = Direction::right,
                          .tint = count_alive(model.state(), kind) > 0 ? white : theme::absent_tint},
                         enemy_portrait_side);
}

Element enemy_row(const BattleHudModel& model, battle::TankKind kind) {
    const int alive = count_alive(model.state(), kind);
    const Colour colour = mixed(scene::colour_of(kind, {}), white, 0.15F);
    const Elements pips = times(alive, [&](int) { return well({}, colour).square(pip_side); });
    const Element words = column(
        Gap::tiny,
        {label(model.texts()("kind", name_of(kind)), {.colour = alive > 0 ? colour : theme::dim_text}).grow(),
         label(model.texts()("behaviour", name_of(kind))).grow(),
         row(Gap::tiny, joined(pips, {spacer()})).height(pip_side)});
    return well(row(Gap::small, {enemy_portrait(model, kind), words}).padded(Gap::tiny, Gap::small)).grow();
}

}

std::string enemy_tally(const battle::State& state) {
    return fmt::format("{}/{}", enemies_left(state), enemy_count(state));
}

Element score_panel(const BattleHudModel& model) {
    const ui::Texts& texts = model.texts();
    const bool practice = model.game.session().summary().practice;
    const bool beaten = !practice && model.best > 0 && model.shown_score > model.best;
    const std::string best =
        practice ? texts("hud.practice")
                 : texts(beaten ? "hud.record" : "hud.best", {{"score", padded_score(model.best)}});
    return panel(
        column(Gap::tiny, {label(texts("hud.score")).grow(),
                           label(padded_score(model.shown_score), {TextSize::heading, theme::accent}).grow(2),
                           label(best, {.colour = beaten ? theme::good : theme::dim_text}).grow()})
            .padded(Gap::medium, Gap::small));
}

Element figure(std::string caption, std::string value, Colour colour) {
    return column(Gap::tiny, {centred(std::move(caption)).height(tight_line),
                              centred(std::move(value), TextSize::large, colour).height(roomy_line)})
        .padded(Gap::tiny, Gap::none);
}

Element enemy_panel(const BattleHudModel& model) {
    const Element title =
        row(Gap::tiny, {label(model.texts()("hud.enemies")),
                        label(enemy_tally(model.state()), {TextSize::body, theme::text, Align::right})});
    return panel(
        column(Gap::small, joined({title.padded(Gap::small, Gap::tiny)},
                                  each(battle::enemy_kinds,
                                       [&](battle::TankKind kind) { return enemy_row(model, kind); })))
            .padded(Gap::snug));
}

Element enemy_strip(const BattleHudModel& model) {
    return panel(row(Gap::none, each(battle::enemy_kinds,
                                     [&](battle::TankKind kind) {
                                         return row(Gap::tiny,
                                                    {enemy_portrait(model, kind),
                                                     label(std::to_string(count_alive(model.state(), kind)),
                                                           {TextSize::body, theme::text})});
                                     }))
                     .padded(Gap::snug, Gap::none));
}

}
