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

Element aim_button(const DefenseHudModel& model, const defense::Tower& tower) {
    const ButtonLook look{.text = model.texts()("card.aim"),
                          .caption = model.texts()("aim", name_of(tower.aim)),
                          .size = TextSize::small};
    return model.with_shortcut(BuildActions::button(NextAim{}, look), ui::Control::aim);
}

Element sell_button(const DefenseHudModel& model, defense::PadId pad) {
    const bool selling = model.placing.is_selling();
    const ButtonLook look{.text = model.texts()(selling ? "card.sure" : "card.sell"),
                          .caption = abbreviated(-model.preview(defense::Sell{pad}).price),
                          .face = selling ? theme::danger : theme::button,
                          .size = TextSize::small};
    return model.with_shortcut(BuildActions::button(SellTower{}, look), ui::Control::sell)
        .width(lesser_button_width);
}

Element move_button(const DefenseHudModel& model) {
    return BuildActions::button(MoveTower{}, {.text = model.texts()("card.move"),
                                              .face = face_when(model.placing.is_moving_tower()),
                                              .size = TextSize::small})
        .width(lesser_button_width);
}

}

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

Element tower_buttons(const DefenseHudModel& model, Shape shape, const defense::Pad& pad,
                      const Element& first) {
    const Element aim = aim_button(model, pad.tower.value());
    const Element sell = sell_button(model, pad.id);
    if (first.is_absent())
        return row(Gap::tiny, {aim, move_button(model).width(button_side), sell.width(button_side)})
            .height(button_side);
    return shape == Shape::wide
               ? row(Gap::tiny, {first.grow(4), aim.grow(3), move_button(model), sell}).height(button_side)
               : column(Gap::small,
                        {row(Gap::small, {first, move_button(model)}), row(Gap::small, {aim, sell})});
}

Element remark(std::string words) {
    return centred(std::move(words)).height(remark_height);
}

Element card(Shape shape, const Element& about, const Element& body) {
    return panel(shape == Shape::wide
                     ? row(Gap::small, {about.width(facts_width), body.grow()}).padded(Gap::snug, Gap::none)
                     : column(Gap::small, {about, body}).padded(Gap::snug));
}

Element selection_card(const DefenseHudModel& model, Shape shape,
                       const std::function<Element(const defense::Pad&)>& tower_card) {
    const DefenseReadout& readout = model.readout;
    if (const auto offer = model.placing.held_offer())
        return card(shape, fact_list(offer_facts(readout, offer->tower())),
                    remark(model.texts()("role", name_of(offer->kind))));
    if (const auto& group = model.placing.inspected_attacker())
        return card(shape, fact_list(attacker_facts(readout, *group)),
                    attacker_portrait(readout.art, *group).height(card_portrait_side));
    const auto selected = model.placing.placement(model.device).selected;
    if (!selected) return {};
    const defense::Pad& pad = model.state().build_state.pad(*selected);
    if (pad.tower) return tower_card(pad);
    if (!pad.buried || pad.flooded) return {};
    const Element clear =
        BuildActions::button(ClearRubble{}, purchase_look(model, "card.clear", defense::Clear{pad.id}));
    return card(shape, remark(model.texts()("card.rubble")),
                with_key_cap(clear, model.controls().confirm_shortcut()).height(button_side));
}

}
