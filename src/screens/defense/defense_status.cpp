#include "defense_hud.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

constexpr int amount_icon_side = 16;
constexpr int wave_meter_height = 9;
constexpr int attacker_portrait_side = 38;
constexpr int preview_height = 134;
constexpr int gold_width = 102;
constexpr int lives_width = 56;
constexpr int bar_score_width = 94;

float wave_progress(const defense::State& state) {
    if (state.phase == defense::Phase::preparation) return 0;
    defense::Health whole = 0;
    defense::Health left = 0;
    for (std::size_t index = 0; index < state.spawns.size(); ++index) {
        whole += state.spawns[index].health;
        left += index >= state.entered ? state.spawns[index].health : 0;
    }
    for (const defense::Attacker& attacker : state.attackers) left += attacker.health;
    return 1 - static_cast<float>(left) / static_cast<float>(whole);
}

Element amount(Symbol symbol, Colour colour, std::string value, Colour ink) {
    return row(Gap::snug, {icon(symbol, colour).square(amount_icon_side),
                           label(std::move(value), {TextSize::large, ink})});
}

Element gold_amount(const defense::State& state) {
    return amount(Symbol::coin, theme::accent, abbreviated(state.build_state.gold), theme::accent);
}

Element lives_amount(const defense::State& state) {
    return amount(Symbol::heart, theme::danger, std::to_string(state.lives), theme::text);
}

std::string defense_score(const DefenseHudModel& model) {
    return model.texts()("defense.score", {{"score", abbreviated(model.state().score)}});
}

Colour wave_colour(const DefenseHudModel& model) {
    return is_boss_wave(model.rules(), model.state().wave) ? theme::danger : theme::text;
}

Element group_preview(const DefenseHudModel& model, const defense::SpawnGroup& group) {
    constexpr Pixel middle{0, 8};
    if (group.count == 0) return spacer();
    const ui::Texts& texts = model.texts();
    const voxel::Sprite& sprite = model.game.art().of(group.attacker_kind, group.tier, 0.25F);
    const float pixels_per_unit = group.attacker_kind == defense::AttackerKind::boss ? 2.7F : 1.9F;
    return well(
               row(Gap::small,
                   {picture(sprite.picture, sprite.origin - middle, pixels_per_unit)
                        .square(attacker_portrait_side),
                    column(Gap::none,
                           {label(texts("attacker", name_of(group.attacker_kind)), {.colour = theme::text})
                                .grow(),
                            label(texts("defense.count", {{"count", group.count}}), {.colour = theme::accent})
                                .grow(),
                            label(texts("defense.health", {{"health", abbreviated(group.health)}})).grow()})})
                   .padded(Gap::tiny))
        .grow();
}

Element wave_panel(const DefenseHudModel& model) {
    const defense::State& state = model.state();
    const defense::SpawnGroup main_group = spawn_groups_of(model.rules(), state.wave).front();
    const scene::Era era = scene::era_of(main_group.tier);
    return panel(
        column(Gap::none, {label(model.texts()("defense.wave")),
                           label(std::to_string(state.wave), {TextSize::heading, wave_colour(model)}),
                           meter({wave_progress(state), scene::colour_of(era)}).height(wave_meter_height),
                           (is_boss_wave(model.rules(), state.wave)
                                ? label(model.texts().counted("defense.bosses", main_group.count),
                                        {.colour = theme::danger})
                                : label(model.texts()("era", name_of(era))))
                               .height(roomy_line)})
            .padded(Gap::medium, Gap::small));
}

}

Element wave_preview(const DefenseHudModel& model, Shape shape) {
    const int wave = model.state().wave + (model.state().phase == defense::Phase::wave ? 1 : 0);
    const bool bosses = is_boss_wave(model.rules(), wave);
    const Elements groups = each(spawn_groups_of(model.rules(), wave), [&](const defense::SpawnGroup& group) {
        return group_preview(model, group);
    });
    const Element title = label(model.texts()(bosses ? "defense.bosses_next" : "defense.next"),
                                {.colour = bosses ? theme::danger : theme::dim_text});
    return panel(column(Gap::tiny, {title.padded(Gap::small, Gap::none),
                                    (shape == Shape::wide ? row : column)(Gap::small, groups).grow()})
                     .padded(Gap::snug, Gap::small),
                 {.edge = bosses ? theme::danger : theme::edge});
}

Element status_column(const DefenseHudModel& model) {
    const auto message = model.game.message();
    return column(Gap::medium,
                  {wave_panel(model),
                   panel(column(Gap::tiny, {gold_amount(model.state()), lives_amount(model.state()),
                                            label(defense_score(model))})
                             .padded(Gap::medium, Gap::snug)),
                   wave_preview(model, Shape::tall).height(preview_height),
                   (message ? message_panel(*message) : spacer()).grow()})
        .padded(Gap::medium, Gap::large);
}

Element status_bar(const DefenseHudModel& model) {
    const defense::State& state = model.state();
    const auto message = model.game.message();
    const Element wave = panel(
        column(Gap::tiny,
               {row(Gap::tiny, {label(model.texts()("defense.wave_number", {{"wave", state.wave}}),
                                      {TextSize::large, wave_colour(model)}),
                                label(defense_score(model), {.align = Align::right}).width(bar_score_width)})
                    .height(roomy_line),
                meter({wave_progress(state), theme::danger}).height(wave_meter_height)})
            .padded(Gap::medium, Gap::none));
    return row(Gap::snug, {message ? message_panel(*message) : wave,
                           panel(row(Gap::tiny, {gold_amount(state).width(gold_width),
                                                 lives_amount(state).width(lives_width)})
                                     .padded(Gap::small, Gap::none))})
        .padded(Gap::tiny);
}

}
