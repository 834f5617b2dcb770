#include "endless_panels.hpp"

#include "defense_facts.hpp"

namespace vt::screens {
namespace {

Element twin_button(const DefenseHudModel& model, defense::PadId pad) {
    ButtonLook look = purchase_look(model, "card.twin", defense::BuyTwin{pad});
    look.role = ui::ButtonRole::increment;
    return model.with_shortcut(EndlessActions::button(BuyTwin{}, look), ui::Control::twin);
}

Element endless_card(const DefenseHudModel& model, Shape shape) {
    return selection_card(model, shape, [&](const defense::Pad& pad) {
        return card(shape, fact_list(tower_facts(model.readout, pad.id, pad.tower.value())),
                    tower_buttons(model, shape, pad, twin_button(model, pad.id)));
    });
}

Element auto_button(const DefenseHudModel& model, bool is_on) {
    return model.with_shortcut(
        EndlessActions::button(ToggleAutoStart{},
                               {.text = model.texts()("defense.auto"), .face = face_when(is_on)}),
        ui::Control::automatic);
}

Element freeze_button(const DefenseHudModel& model, bool frozen) {
    return EndlessActions::button(ToggleFreeze{},
                                  {.text = model.texts()(frozen ? "defense.thaw" : "defense.freeze"),
                                   .face = frozen ? theme::accent : theme::button});
}

Element tower_offer(const DefenseHudModel& model, defense::TowerKind kind) {
    const auto slot = static_cast<defense::OfferSlot>(kind);
    return offer_button(model, slot, [slot](ButtonLook look) {
        return EndlessActions::button(PickOffer{slot}, std::move(look));
    });
}

}

DefensePanels endless_panels(const DefenseHudModel& model, const game::DefenseGame& game) {
    const bool is_in_wave = model.state().phase == defense::Phase::wave;
    return {
        .status =
            [&](Shape shape) {
                return defense_status(model.readout, wave_panel_look(model, shape, game.announces_boss()));
            },
        .card = [&](Shape shape) { return endless_card(model, shape); },
        .message = game.message(),
        .pace = pace_tools(model, game.speed(), auto_button(model, game.starts_by_itself())),
        .offers = each(tower_kinds(model.rules()),
                       [&](defense::TowerKind kind) { return tower_offer(model, kind); }),
        .wave = wave_tools(model, is_in_wave ? freeze_button(model, game.is_frozen()) : start_button(model))};
}

}
