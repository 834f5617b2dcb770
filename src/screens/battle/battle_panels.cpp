#include "battle_panels.hpp"

#include <fmt/format.h>

#include "../widgets/game_labels.hpp"
#include "../widgets/tank_portrait.hpp"
#include "counters.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::screens {
namespace {

constexpr int skull_side = 12;
constexpr Ticks mission_name_shown_for = 2s;

constexpr int boss_meter_height = 10;

Element boss_bar(const BattleHudModel& model) {
    const battle::Tank* boss = boss_in(model.state(), model.game.rules());
    if (boss == nullptr) return {};
    const int hits = spec_of(model.game.rules(), *boss).hits;
    return panel(
        column(Gap::none,
               {centred(model.texts()("kind", name_of(boss->kind)), TextSize::body, theme::chalk).grow(),
                meter({real(hits - boss->hits_taken) / real(hits), theme::heart, hits})
                    .height(boss_meter_height)})
            .padded(Gap::snug, Gap::small),
        banner_look(theme::banner));
}

Elements picture_and_count(const BattleHudModel& model, const Counter& counter, int side, Align align) {
    const bool remains = counter.count > 0;
    const Element figure = counter.pose ? picture(model.services.sprites.portrait(*counter.pose),
                                                  remains ? white : theme::absent_tint)
                                        : icon(Symbol::skull, theme::text).padded(Gap::snug);
    return {figure.square(side), label(fmt::format("{}{}", counter.counts_hits ? "♥" : "×", counter.count),
                                       {TextSize::body, remains ? theme::text : theme::dim_text, align})};
}

}

Element score_caption(const BattleHudModel& model, Align align) {
    if (model.is_mission()) return label(model.texts()("hud.par"), {.align = align});
    if (model.game.summary().practice) return label(model.texts()("hud.practice"), {.align = align});
    const bool beaten = model.best > 0 && model.shown_score > model.best;
    return label(model.texts()(beaten ? "hud.record" : "hud.score"),
                 {.colour = beaten ? theme::explosive : theme::dim_text, .align = align});
}

Element score_figure(const BattleHudModel& model, TextSize size, Align align) {
    if (const auto& terms = model.state().terms; model.is_mission()) {
        const std::string shells = model.texts()(
            "hud.par_shells", {{"fired", shells_fired_by_players(model.state())}, {"par", terms->par.limit}});
        return label(terms->par.unit == battle::ParUnit::shells ? shells : clock_text(terms->par.limit * 1s),
                     {TextSize::body, is_within_par(model.state()) ? theme::text : theme::danger, align});
    }
    return label(with_commas(model.shown_score), {size, theme::text, align});
}

Element level_label(const BattleHudModel& model, TextSize size, Align align) {
    if (model.is_mission())
        return label(mission_number_text(model.texts(), model.game.summary().leaderboard.mission),
                     {size, theme::text, align});
    return label(model.texts()(model.state().terms ? "hud.level_of_last" : "hud.level_number",
                               {{"level", model.state().level}, {"last", battle::expedition_levels}}),
                 {size, theme::text, align});
}

Element clock_label(const BattleHudModel& model, Align align) {
    return label(clock_text(model.state().elapsed), {.align = align});
}

Element counters_card(const BattleHudModel& model, int portrait_side) {
    const Elements counters = each(counters_of(model), [&](const Counter& counter) {
        return column(Gap::none, picture_and_count(model, counter, portrait_side, Align::centre)).grow();
    });
    return only_if(!counters.empty(), panel(row(Gap::tiny, counters).padded(Gap::snug, Gap::small)));
}

Elements enemies_with_counts(const BattleHudModel& model, int portrait_side) {
    return each(counters_of(model), [&](const Counter& counter) {
        return row(Gap::tiny, picture_and_count(model, counter, portrait_side, Align::left));
    });
}

Element boss_health(const BattleHudModel& model, int portrait_side) {
    const battle::Tank* boss = boss_in(model.state(), model.game.rules());
    if (boss == nullptr) return {};
    const Counter health{scene::tank_pose(model.services.sprites.library(), boss->kind, {}),
                         spec_of(model.game.rules(), *boss).hits - boss->hits_taken, true};
    return row(Gap::tiny, picture_and_count(model, health, portrait_side, Align::left));
}

Element enemy_total(const BattleHudModel& model) {
    if (Element boss = boss_health(model, 2 * skull_side); !boss.is_absent()) return boss;
    if (const auto& terms = model.state().terms;
        terms && (terms->objective != battle::Objective::destroy || terms->ration))
        return enemies_with_counts(model, 2 * skull_side).front();
    return row(Gap::small,
               {icon(Symbol::skull, theme::text).square(skull_side),
                label(fmt::format("×{}", enemies_left(model.state())), {TextSize::body, theme::text})});
}

Element level_banner(const BattleHudModel& model) {
    const battle::State& state = model.state();
    if (state.terms ? state.elapsed > mission_name_shown_for : !running(state.countdown))
        return boss_bar(model);
    const std::string place =
        model.is_mission()
            ? mission_name(model.texts(), model.game.summary().leaderboard.mission)
            : model.texts()("biome",
                            name_of(state.terms ? state.terms->biome : scene::biome_of_level(state.level)));
    return panel(centred(place, TextSize::body, theme::text).padded(Gap::small), banner_look(theme::banner));
}

}
