#include "defense_facts.hpp"
#include "defense_hud.hpp"
#include "defense_portraits.hpp"
#include "voxel_tanks/ui/contrast.hpp"

namespace vt::screens {
namespace {

using ui::Control;

constexpr int tower_portrait_width = 28;
constexpr int tower_portrait_height = 25;
constexpr int price_coin_side = 11;
constexpr int price_width = 28;
constexpr int offer_name_height = 16;
constexpr int offer_price_height = 20;
constexpr int offer_foot_height = 3;

}

Element offer_button(const DefenseHudModel& model, defense::OfferSlot slot, const OfferButton& button) {
    const defense::Offer offer = offers_in(model.state(), model.rules()).at(index_of(slot));
    if (offer.sold) return well(centred(model.texts()("siege.sold"))).height(button_side);
    const defense::Gold price = offer.price;
    const bool affordable = price <= model.state().build_state.gold;
    const Colour face = face_when(model.placing.offer() == slot);
    const Colour ink = ui::ink_on(face);
    const Element cost =
        row(Gap::tiny, {icon(Symbol::coin, theme::explosive).square(price_coin_side),
                        label(std::to_string(price), {TextSize::body, affordable ? ink : theme::danger})
                            .width(price_width)});
    const Element portrait = tower_portrait(model.readout.art, offer.tower(),
                                            affordable ? white : mixed(theme::absent_tint, white, 0.5F))
                                 .width(tower_portrait_width);
    const Element content = column(
        Gap::none, {centred(offer_name(model.texts(), offer), TextSize::small, ink).height(offer_name_height),
                    row(Gap::tiny, {spacer().width(tower_portrait_width), cost}).height(offer_price_height),
                    spacer().height(offer_foot_height)});
    const Element backdrop =
        column(Gap::none, {spacer(), row(Gap::tiny, {portrait, spacer()}).height(tower_portrait_height),
                           spacer().height(offer_foot_height)});
    const Element whole =
        layers({button({.face = face, .role = ui::ButtonRole::draggable}),
                backdrop.padded(Gap::tiny, Gap::none), content.padded(Gap::tiny, Gap::none)});
    const std::optional<Control> key = game::control_for(slot);
    return key ? model.with_shortcut(whole, *key) : whole;
}

Element pace_tools(const DefenseHudModel& model, int speed, const Element& middle) {
    const Element next_speed =
        BuildActions::button(NextSpeed{}, {.text = model.texts()("defense.speed", {{"speed", speed}}),
                                           .face = face_when(speed > 1),
                                           .size = TextSize::large});
    return row(Gap::snug, {model.with_shortcut(next_speed, Control::speed), middle,
                           BuildActions::button(Pause{}, icon_look(Symbol::pause)).width(button_side)});
}

Element start_button(const DefenseHudModel& model) {
    return BuildActions::button(StartWave{}, {.text = model.texts()("defense.start"),
                                              .face = theme::accent,
                                              .enabled = model.state().phase != defense::Phase::lost});
}

Element wave_tools(const DefenseHudModel& model, const Element& main_button) {
    const Element undo =
        BuildActions::button(Undo{}, icon_look(Symbol::undo, !model.preview(defense::Undo{}).refusal));
    return row(Gap::snug, {model.with_shortcut(undo, Control::undo).width(button_side),
                           with_key_cap(main_button, model.controls().start_wave_shortcut())});
}

}
