#include <fmt/core.h>

#include "../common/control_texts.hpp"
#include "defense_hud.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

using defense::Tower;

struct CardPlaces {
    Rect facts;
    Rect main;
    Rect aim;
    Rect sell;
};

CardPlaces places_in(Rect box) {
    if (box.width > 2 * box.height)
        return {{box.x + 8, box.y + 8, 132, 58},
                {box.x + 146, box.y + 12, 78, 50},
                {box.x + 230, box.y + 12, 76, 50},
                {box.right() - 64, box.y + 12, 58, 50}};
    return {{box.x + 10, box.y + 8, 132, 54},
            {box.x + 8, box.y + 70, 136, 46},
            {box.x + 8, box.y + 124, 70, 46},
            {box.right() - 60, box.y + 124, 52, 46}};
}

void add_facts(Form& form, const DefenseHudModel& model, Rect box, const Tower& tower, bool built) {
    const ui::Texts& texts = model.context.texts;
    const defense::Rules& rules = model.run.rules();
    const auto add_line = [&](int y, std::string_view key, std::string figure) {
        form.label({box.x, box.y + y, 38, 12}, texts(key));
        form.label({box.x + 28, box.y + y, box.width - 28, 12}, std::move(figure),
                   {.colour = theme::text, .align = Align::right});
    };
    const auto growth = [&](auto figure_at) {
        const std::string now = abbreviated(figure_at(rules, tower.kind, tower.level));
        return built ? texts("card.growth",
                             {{"now", now},
                              {"next", abbreviated(figure_at(rules, tower.kind, tower.level + 1))}})
                     : now;
    };
    form.label({box.x, box.y, 90, 14}, texts("tower", name_of(tower.kind)),
               {TextSize::body, scene::colour_of(tower.kind)});
    form.label({box.right() - 42, box.y, 42, 14}, texts("card.level", {{"level", tower.level}}),
               {TextSize::body, theme::accent, Align::right});
    add_line(17, "card.damage", growth(defense::damage_of));
    add_line(30, "card.range", growth(defense::range_of));
    add_line(43, "card.rate",
             texts("card.shots", {{"shots", fmt::format("{:g}", 1.0 * ticks_per_second /
                                                                    rules.of(tower.kind).reload.count())}}));
}

void add_purchase(Form& form, const DefenseHudModel& model, Rect box, std::string_view id,
                  const defense::Command& command) {
    const defense::CommandResult answer = model.query(command);
    form.button(box, {.id = {id},
                      .text = model.context.texts("card", id),
                      .caption = answer.tower() ? model.context.texts("card.upgrade",
                                                                      {{"level", answer.tower()->level},
                                                                       {"price", abbreviated(answer.price)}})
                                                : abbreviated(answer.price),
                      .face = answer.refusal ? theme::button : theme::good});
    add_key_hint(form, model, box, id);
}

void add_tower_card(Form& form, const DefenseHudModel& model, const CardPlaces& places,
                    const defense::Pad& pad) {
    const ui::Texts& texts = model.context.texts;
    const bool selling = model.controls.is_selling();
    add_facts(form, model, places.facts, *pad.tower, true);
    add_purchase(form, model, places.main, "twin", defense::BuyTwin{pad.id});
    form.button(places.aim,
                {.id = {"aim"}, .text = texts("card.aim"), .caption = texts("aim", name_of(pad.tower->aim))},
                TextSize::small);
    form.button(places.sell,
                {.id = {"sell"},
                 .text = texts(selling ? "card.sure" : "card.sell"),
                 .caption = abbreviated(-model.query(defense::Sell{pad.id}).price),
                 .face = selling ? theme::danger : theme::button},
                TextSize::small);
    add_key_hint(form, model, places.aim, "aim");
    add_key_hint(form, model, places.sell, "sell");
}

}

void add_card(Form& form, const DefenseHudModel& model, Rect box, bool previews_wave) {
    const ui::Texts& texts = model.context.texts;
    const scene::PlacementState placement = model.controls.placement(model.device());
    const defense::Pad* pad =
        placement.selected ? &model.state().build_state.pad(*placement.selected) : nullptr;
    const auto offer = model.controls.offer();
    const bool has_subject = offer || (pad != nullptr && (pad->tower || pad->buried));
    if (!has_subject && previews_wave) return add_wave_preview(form, model, box);
    const CardPlaces places = places_in(box);
    form.panel(box);
    if (!has_subject)
        return form.label(box.inset(8),
                          control_text(model.context, "defense.controls", name_of(model.context.device)),
                          {.align = Align::centre});
    if (offer) {
        add_facts(form, model, places.facts, {.kind = *offer}, false);
        form.label({places.main.x, places.main.y, places.sell.right() - places.main.x,
                    places.sell.bottom() - places.main.y},
                   texts("role", name_of(*offer)), {.colour = theme::text, .align = Align::centre});
    } else if (pad->tower) {
        add_tower_card(form, model, places, *pad);
    } else {
        form.label(places.facts, texts("card.rubble"), {.colour = theme::text, .align = Align::centre});
        add_purchase(form, model, places.main, "clear", defense::Clear{pad->id});
    }
}

}
