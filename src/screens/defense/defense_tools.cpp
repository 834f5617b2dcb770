#include "defense_hud.hpp"

namespace vt::screens {
namespace {

using ui::Control;

constexpr int offer_height = 58;
constexpr int tower_picture_width = 36;
constexpr int pace_tools_width = 152;

Element tower_picture(const DefenseHudModel& model, defense::TowerKind kind, Colour tint) {
    constexpr float pixels_per_unit = 2.2F;
    constexpr Pixel middle{0, -6};
    const scene::TowerSprites sprites = model.game.art().of(defense::Tower{.kind = kind}, 0.125F);
    return layers(
        {picture(sprites.plinth.picture, sprites.plinth.origin + middle, pixels_per_unit, tint),
         picture(sprites.turret.picture,
                 sprites.turret.origin + middle + Pixel{0, sprites.turret_height * voxel::front_pixels},
                 pixels_per_unit, tint)});
}

Element tower_offer(const DefenseHudModel& model, defense::TowerKind kind) {
    const defense::Gold price = model.rules().of(kind).price;
    const bool affordable = price <= model.state().build_state.gold;
    const Colour face = model.game.controls().offer() == kind
                            ? mixed(theme::button, scene::colour_of(kind), 0.2F)
                            : theme::button;
    const Element content = column(
        Gap::none,
        {row(Gap::none,
             {tower_picture(model, kind, affordable ? white : theme::dim_text).width(tower_picture_width),
              label(std::to_string(price),
                    {TextSize::body, affordable ? theme::accent : theme::danger, Align::centre, true})})
             .grow(),
         centred(model.texts()("tower", name_of(kind)), TextSize::small, theme::text).height(tight_line)});
    return with_key_cap(layers({DefenseActions::button(PickTower{kind},
                                                       {.face = face, .role = ui::ButtonRole::draggable}),
                                content.padded(Gap::tiny, Gap::snug)}),
                        model.controls().shortcut(game::control_for(kind)))
        .height(offer_height);
}

Elements tower_offers(const DefenseHudModel& model) {
    return each(every<defense::TowerKind>(),
                [&](defense::TowerKind kind) { return tower_offer(model, kind); });
}

Element pace_tools(const DefenseHudModel& model) {
    const game::DefenseGame& game = model.game;
    const Element speed = DefenseActions::button(
        NextSpeed{}, {.text = model.texts()("defense.speed", {{"speed", game.speed()}}),
                      .face = game.speed() > 1 ? theme::good : theme::button,
                      .size = TextSize::large});
    const Element automatic = DefenseActions::button(
        ToggleAutoStart{}, {.text = model.texts()("defense.auto"),
                            .face = game.starts_by_itself() ? theme::good : theme::button,
                            .size = TextSize::small});
    return row(Gap::snug, {with_key_cap(speed, model.controls().shortcut(Control::speed)),
                           with_key_cap(automatic, model.controls().shortcut(Control::automatic)),
                           DefenseActions::button(Pause{}, icon_look(Symbol::pause)).width(button_side)});
}

Element wave_tools(const DefenseHudModel& model) {
    const Element undo =
        DefenseActions::button(Undo{}, icon_look(Symbol::undo, !model.preview(defense::Undo{}).refusal));
    const Element start =
        DefenseActions::button(StartWave{}, {.text = model.texts()("defense.start"),
                                             .face = theme::accent,
                                             .enabled = model.state().phase == defense::Phase::preparation});
    return row(Gap::medium, {with_key_cap(undo, model.controls().shortcut(Control::undo)).width(button_side),
                             with_key_cap(start, model.controls().start_wave_shortcut())});
}

}

Element tool_column(const DefenseHudModel& model, bool previews_wave) {
    return column(Gap::medium, {pace_tools(model), grid(2, Gap::medium, tower_offers(model)),
                                selection_card(model, Shape::tall, previews_wave).grow(),
                                wave_tools(model).height(footer_height)})
        .padded(Gap::medium, Gap::large);
}

Element tool_block(const DefenseHudModel& model) {
    return column(Gap::snug,
                  {row(Gap::medium, tower_offers(model)), selection_card(model, Shape::wide, true).grow(),
                   row(Gap::medium,
                       {pace_tools(model).width(pace_tools_width), move_button(model), wave_tools(model)})})
        .padded(Gap::snug);
}

}
