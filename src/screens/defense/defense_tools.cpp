#include "defense_hud.hpp"
#include "defense_portraits.hpp"
#include "voxel_tanks/ui/contrast.hpp"

namespace vt::screens {
namespace {

using ui::Control;

constexpr int tower_portrait_width = 28;
constexpr int price_coin_side = 11;
constexpr int price_width = 28;
constexpr int offer_name_height = 16;
constexpr int offer_price_height = 20;
constexpr int offer_foot_height = 3;

Element tower_offer(const DefenseHudModel& model, defense::TowerKind kind) {
    const defense::Gold price = model.rules().of(kind).price;
    const bool affordable = price <= model.state().build_state.gold;
    const Colour face = face_when(model.game.controls().offer() == kind);
    const Colour ink = ui::ink_on(face);
    const Element cost =
        row(Gap::tiny, {icon(Symbol::coin, theme::explosive).square(price_coin_side),
                        label(std::to_string(price), {TextSize::body, affordable ? ink : theme::danger})
                            .width(price_width)});
    const Element portrait =
        tower_portrait(model.game.art(), kind, affordable ? white : mixed(theme::absent_tint, white, 0.5F))
            .width(tower_portrait_width);
    const Element content = column(
        Gap::none,
        {centred(model.texts()("tower", name_of(kind)), TextSize::small, ink).height(offer_name_height),
         row(Gap::tiny, {portrait, cost}).height(offer_price_height), spacer().height(offer_foot_height)});
    return model.with_shortcut(
        layers({DefenseActions::button(PickTower{kind}, {.face = face, .role = ui::ButtonRole::draggable}),
                content.padded(Gap::tiny, Gap::none)}),
        game::control_for(kind), ui::Intent::first_slot);
}

Element wave_button(const DefenseHudModel& model) {
    if (model.state().phase != defense::Phase::wave)
        return DefenseActions::button(StartWave{}, {.text = model.texts()("defense.start"),
                                                    .face = theme::accent,
                                                    .enabled = !model.game.is_decided()});
    const bool frozen = model.game.is_frozen();
    return DefenseActions::button(ToggleFreeze{},
                                  {.text = model.texts()(frozen ? "defense.thaw" : "defense.freeze"),
                                   .face = frozen ? theme::accent : theme::button});
}

}

Elements tower_offers(const DefenseHudModel& model) {
    return each(every<defense::TowerKind>(),
                [&](defense::TowerKind kind) { return tower_offer(model, kind); });
}

Element pace_tools(const DefenseHudModel& model) {
    const game::DefenseGame& game = model.game;
    const Element speed = DefenseActions::button(
        NextSpeed{}, {.text = model.texts()("defense.speed", {{"speed", game.speed()}}),
                      .face = face_when(game.speed() > 1),
                      .size = TextSize::large});
    const Element automatic = DefenseActions::button(
        ToggleAutoStart{},
        {.text = model.texts()("defense.auto"), .face = face_when(game.starts_by_itself())});
    return row(Gap::snug, {model.with_shortcut(speed, Control::speed, ui::Intent::speed),
                           model.with_shortcut(automatic, Control::automatic, ui::Intent::automatic),
                           DefenseActions::button(Pause{}, icon_look(Symbol::pause)).width(button_side)});
}

Element wave_tools(const DefenseHudModel& model) {
    const Element undo =
        DefenseActions::button(Undo{}, icon_look(Symbol::undo, !model.preview(defense::Undo{}).refusal));
    return row(Gap::snug,
               {model.with_shortcut(undo, Control::undo, ui::Intent::undo).width(button_side),
                with_key_cap(wave_button(model),
                             model.until_learnt(ui::Intent::fire, model.controls().start_wave_shortcut()))});
}

}
