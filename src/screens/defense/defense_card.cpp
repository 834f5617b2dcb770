#include <fmt/format.h>

#include "defense_hud.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

using defense::Tower;

constexpr Size facts_size{132, 56};
constexpr int fact_name_width = 38;
constexpr int tower_level_width = 42;

Element fact(std::string name, std::string value) {
    return row(Gap::none, {label(std::move(name)).width(fact_name_width),
                           label(std::move(value), {.colour = theme::text, .align = Align::right})})
        .grow();
}

Element facts(const DefenseHudModel& model, const Tower& tower, bool built) {
    const ui::Texts& texts = model.texts();
    const auto growth = [&](auto figure_at) {
        const std::string now = abbreviated(figure_at(model.rules(), tower.kind, tower.level));
        return built ? texts("card.growth",
                             {{"now", now},
                              {"next", abbreviated(figure_at(model.rules(), tower.kind, tower.level + 1))}})
                     : now;
    };
    const std::string shots =
        fmt::format("{:g}", 1.0 * ticks_per_second / model.rules().of(tower.kind).reload.count());
    return column(Gap::none, {row(Gap::none, {label(texts("tower", name_of(tower.kind)),
                                                    {TextSize::body, scene::colour_of(tower.kind)}),
                                              label(texts("card.level", {{"level", tower.level}}),
                                                    {TextSize::body, theme::accent, Align::right})
                                                  .width(tower_level_width)})
                                  .grow(),
                              fact(texts("card.damage"), growth(defense::damage_of)),
                              fact(texts("card.range"), growth(defense::range_of)),
                              fact(texts("card.rate"), texts("card.shots", {{"shots", shots}}))});
}

ButtonLook purchase_look(const DefenseHudModel& model, std::string_view key,
                         const defense::Command& command) {
    const defense::CommandResult result = model.preview(command);
    const std::string price = abbreviated(result.price);
    return {.text = model.texts()(key),
            .caption = result.tower() ? model.texts()("card.upgrade",
                                                      {{"level", result.tower()->level}, {"price", price}})
                                      : price,
            .face = result.refusal ? theme::button : theme::good};
}

Element tower_buttons(const DefenseHudModel& model, Shape shape, const defense::Pad& pad) {
    const ui::Texts& texts = model.texts();
    const bool selling = model.game.controls().is_selling();
    const Element twin =
        DefenseActions::button(BuyTwin{}, purchase_look(model, "card.twin", defense::BuyTwin{pad.id}));
    const Element aim = DefenseActions::button(NextAim{}, {.text = texts("card.aim"),
                                                           .caption = texts("aim", name_of(pad.tower->aim)),
                                                           .size = TextSize::small});
    const Element sell = DefenseActions::button(
        SellTower{}, {.text = texts(selling ? "card.sure" : "card.sell"),
                      .caption = abbreviated(-model.preview(defense::Sell{pad.id}).price),
                      .face = selling ? theme::danger : theme::button,
                      .size = TextSize::small});
    const Element lesser =
        row(Gap::snug, {with_key_cap(aim, model.controls().shortcut(ui::Control::aim)).grow(4),
                        with_key_cap(sell, model.controls().shortcut(ui::Control::sell)).grow(3)});
    const Element main = with_key_cap(twin, model.controls().shortcut(ui::Control::twin));
    return shape == Shape::wide
               ? row(Gap::snug, {main.grow(4), lesser.grow(7)}).height(footer_height)
               : column(Gap::medium, {row(Gap::small, {main, move_button(model)}).grow(), lesser.grow()});
}

Element card(Shape shape, const Element& about, const Element& body) {
    return panel(shape == Shape::wide
                     ? row(Gap::snug, {about.width(facts_size.width), body}).padded(Gap::snug)
                     : column(Gap::medium, {about.height(facts_size.height), body.grow()})
                           .padded(Gap::medium, Gap::snug));
}

}

Element move_button(const DefenseHudModel& model) {
    constexpr int width = 48;
    const auto selected = model.game.placement().selected;
    return DefenseActions::button(
               MoveTower{}, {.text = model.texts()("card.move"),
                             .face = model.game.controls().is_moving_tower() ? theme::accent : theme::button,
                             .size = TextSize::small,
                             .enabled = selected && model.state().build_state.pad(*selected).tower})
        .width(width);
}

Element selection_card(const DefenseHudModel& model, Shape shape, bool previews_wave) {
    const ui::Texts& texts = model.texts();
    const auto selected = model.game.placement().selected;
    const defense::Pad* pad = selected ? &model.state().build_state.pad(*selected) : nullptr;
    if (const auto offer = model.game.controls().offer())
        return card(shape, facts(model, {.kind = *offer}, false),
                    centred(texts("role", name_of(*offer)), TextSize::small, theme::text));
    if (pad != nullptr && pad->tower)
        return card(shape, facts(model, *pad->tower, true), tower_buttons(model, shape, *pad));
    if (pad != nullptr && pad->buried)
        return card(
            shape, centred(texts("card.rubble"), TextSize::small, theme::text),
            with_key_cap(DefenseActions::button(ClearRubble{},
                                                purchase_look(model, "card.clear", defense::Clear{pad->id})),
                         model.controls().confirm_shortcut())
                .height(footer_height));
    return previews_wave
               ? wave_preview(model, shape)
               : panel(centred(model.controls().for_device("defense.controls")).padded(Gap::medium));
}

}
