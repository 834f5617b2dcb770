#include "battle_hud.hpp"

#include <fmt/format.h>

#include "../common/game_labels.hpp"
#include "battle_panels.hpp"

namespace vt::screens {
namespace {

constexpr int score_panel_height = 76;
constexpr int figures_height = 52;
constexpr int tanks_height = 150;
constexpr int enemy_panel_height = 200;
constexpr int controls_panel_height = 120;
constexpr int strip_height = 56;
constexpr int bar_tanks_width = 110;

Element pause_button() {
    return BattleActions::button(Pause{}, icon_look(Symbol::pause)).square(button_side);
}

Element message_or(const BattleHudModel& model, const Element& otherwise) {
    const auto message = model.game.message();
    return message ? message_panel(*message) : otherwise;
}

std::string biome_name(const BattleHudModel& model) {
    return model.texts()("biome", name_of(scene::biome_of_level(model.state().level)));
}

Element level_and_time(const BattleHudModel& model) {
    return row(Gap::medium,
               {panel(figure(model.texts()("hud.level"), fmt::format("{:02}", model.state().level))).grow(2),
                panel(figure(model.texts()("hud.time"), clock_text(model.state().elapsed))).grow(3)});
}

Elements tank_strips(const BattleHudModel& model) {
    return each(model.players(),
                [&](const battle::Tank& player) { return tank_strip(model, player).grow(); });
}

Element left_column(const BattleHudModel& model) {
    const Element tanks = model.has_two_players() ? column(Gap::medium, tank_strips(model))
                                                  : tank_panel(model, model.players().front());
    return column(Gap::medium, {score_panel(model).height(score_panel_height),
                                level_and_time(model).height(figures_height), tanks.height(tanks_height),
                                message_or(model, spacer()).grow()})
        .padded(Gap::medium, Gap::large);
}

Element right_column(const BattleHudModel& model) {
    return column(Gap::medium,
                  {row(Gap::medium,
                       {panel(centred(biome_name(model), TextSize::small, theme::text).padded(Gap::small)),
                        pause_button()}),
                   enemy_panel(model).height(enemy_panel_height), spacer(),
                   only_if(!model.game.session().driven_by_bot(),
                           controls_panel(model).height(controls_panel_height))})
        .padded(Gap::medium, Gap::large);
}

Element top_panels(const BattleHudModel& model) {
    return column(Gap::medium,
                  {message_or(model,
                              label(biome_name(model), {TextSize::large, theme::text, Align::centre, true}))
                       .grow(3),
                   row(Gap::medium, {score_panel(model), level_and_time(model), pause_button()}).grow(5)})
        .padded(Gap::snug, Gap::small);
}

Element bottom_panels(const BattleHudModel& model) {
    if (model.has_two_players())
        return column(Gap::medium, {row(Gap::medium, tank_strips(model)).height(strip_height),
                                    row(Gap::none, {spacer(), enemy_strip(model).grow(2), spacer()}).grow()})
            .padded(Gap::snug);
    const std::string controls =
        model.game.session().driven_by_bot()
            ? ""
            : game::ControlTexts(model.services, model.device).for_device("battle.summary");
    return column(Gap::medium, {row(Gap::medium, {tank_strip(model, model.players().front()).grow(4),
                                                  enemy_strip(model).grow(5)})
                                    .height(strip_height),
                                label(controls, {TextSize::small, theme::text, Align::centre, true}).grow()})
        .padded(Gap::snug);
}

Element slim_bar(const BattleHudModel& model, bool holds_message) {
    const ui::Texts& texts = model.texts();
    const Element figures = panel(
        row(Gap::none, {figure(texts("hud.score"), padded_score(model.shown_score), theme::accent).grow(6),
                        figure(texts("hud.level"), std::to_string(model.state().level)).grow(3),
                        figure(texts("hud.time"), clock_text(model.state().elapsed)).grow(4),
                        figure(texts("hud.enemies"), enemy_tally(model.state())).grow(5)}));
    const Elements tanks = each(model.players(), [&](const battle::Tank& player) {
        return tank_line(model, player, model.has_two_players() ? 18 : 24);
    });
    return row(Gap::small,
               {holds_message ? message_or(model, figures) : figures,
                panel(column(Gap::none, tanks).padded(Gap::small, Gap::none)).width(bar_tanks_width),
                pause_button()})
        .padded(Gap::tiny);
}

}

ui::Widgets battle_hud(const FieldLayout& layout, const BattleHudModel& model) {
    ui::Widgets widgets;
    switch (layout.arrangement) {
        case Arrangement::beside:
            lay_out(widgets, layout.first, left_column(model));
            lay_out(widgets, layout.second, right_column(model));
            break;
        case Arrangement::above_and_below:
            lay_out(widgets, layout.first, top_panels(model));
            lay_out(widgets, layout.second, bottom_panels(model));
            break;
        case Arrangement::slim_bar: lay_out(widgets, layout.first, slim_bar(model, !layout.margin)); break;
    }
    if (layout.margin) lay_out(widgets, *layout.margin, message_or(model, {}).padded(Gap::small));
    return widgets;
}

}
