#include "defense_facts.hpp"
#include "defense_hud.hpp"
#include "defense_portraits.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

constexpr int facts_width = 136;
constexpr int remark_height = 34;
constexpr int card_portrait_side = 52;
constexpr int lesser_button_width = 50;

ButtonLook purchase_look(const DefenseHudModel& model, std::string_view key,
                         const defense::Command& command) {
    const defense::CommandResult result = model.preview(command);
    const std::string price = abbreviated(result.price);
    const bool has_price = !result.refusal || result.refusal == defense::Refusal::gold;
    const std::string caption =
        result.tower() ? model.texts()("card.upgrade", {{"level", result.tower()->level}, {"price", price}})
                       : price;
    return {.text = model.texts()(key),
            .caption = has_price ? caption : "",
            .face = theme::accent,
            .enabled = !result.refusal};
}

Element twin_button(const DefenseHudModel& model, defense::PadId pad) {
    ButtonLook look = purchase_look(model, "card.twin", defense::BuyTwin{pad});
    look.role = ui::ButtonRole::increment;
    return model.with_shortcut(DefenseActions::button(BuyTwin{}, look), ui::Control::twin, ui::Intent::twin);
}

Element aim_button(const DefenseHudModel& model, const defense::Tower& tower) {
    const ButtonLook look{.text = model.texts()("card.aim"),
                          .caption = model.texts()("aim", name_of(tower.aim)),
                          .size = TextSize::small};
    return model.with_shortcut(DefenseActions::button(NextAim{}, look), ui::Control::aim, ui::Intent::aim);
}

Element sell_button(const DefenseHudModel& model, defense::PadId pad) {
    const bool selling = model.game.controls().is_selling();
    const ButtonLook look{.text = model.texts()(selling ? "card.sure" : "card.sell"),
                          .caption = abbreviated(-model.preview(defense::Sell{pad}).price),
                          .face = selling ? theme::danger : theme::button,
                          .size = TextSize::small};
    return model.with_shortcut(DefenseActions::button(SellTower{}, look), ui::Control::sell, ui::Intent::sell)
        .width(lesser_button_width);
}

Element move_button(const DefenseHudModel& model) {
    return DefenseActions::button(MoveTower{}, {.text = model.texts()("card.move"),
                                                .face = face_when(model.game.controls().is_moving_tower()),
                                                .size = TextSize::small})
        .width(lesser_button_width);
}

Element tower_buttons(const DefenseHudModel& model, Shape shape, defense::PadId pad,
                      const defense::Tower& tower) {
    const Element twin = twin_button(model, pad);
    const Element aim = aim_button(model, tower);
    return shape == Shape::wide
               ? row(Gap::tiny, {twin.grow(4), aim.grow(3), move_button(model), sell_button(model, pad)})
                     .height(button_side)
               : column(Gap::small, {row(Gap::small, {twin, move_button(model)}),
                                     row(Gap::small, {aim, sell_button(model, pad)})});
}

Element remark(std::string words) {
    return centred(std::move(words)).height(remark_height);
}

Element card(Shape shape, const Element& about, const Element& body) {
    return panel(shape == Shape::wide
                     ? row(Gap::small, {about.width(facts_width), body.grow()}).padded(Gap::snug, Gap::none)
                     : column(Gap::small, {about, body}).padded(Gap::snug));
}

}

Element selection_card(const DefenseHudModel& model, Shape shape) {
    const DefenseReadout readout = model.readout();
    if (const auto offer = model.game.controls().offer())
        return card(shape, fact_list(offer_facts(readout, *offer)),
                    remark(model.texts()("role", name_of(*offer))));
    if (const auto& group = model.game.controls().inspected_attacker())
        return card(shape, fact_list(attacker_facts(readout, *group)),
                    attacker_portrait(readout.art, *group).height(card_portrait_side));
    const auto selected = model.game.placement().selected;
    if (!selected) return {};
    const defense::Pad& pad = model.state().build_state.pad(*selected);
    if (pad.tower)
        return card(shape, fact_list(tower_facts(readout, pad.id, *pad.tower)),
                    tower_buttons(model, shape, pad.id, *pad.tower));
    if (!pad.buried) return {};
    const Element clear =
        DefenseActions::button(ClearRubble{}, purchase_look(model, "card.clear", defense::Clear{pad.id}));
    return card(shape, remark(model.texts()("card.rubble")),
                with_key_cap(clear, model.controls().confirm_shortcut()).height(button_side));
}

}
