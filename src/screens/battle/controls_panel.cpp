#include "../common/seat_lines.hpp"
#include "battle_panels.hpp"

namespace vt::screens {
namespace {

constexpr int key_side = 20;
constexpr int key_block_width = 68;
constexpr int finger_side = 26;
constexpr int gesture_sign_side = 14;

Element shown_key(bool held, const Element& face) {
    const Colour colour = held ? theme::accent : theme::button;
    return panel(face, {.face = colour, .edge = colour});
}

Colour key_ink(bool held) {
    return held ? theme::background : theme::text;
}

Element direction_keys(const BattleHudModel& model) {
    const auto key = [&](Direction direction) {
        const bool held = model.game.inputs().keys().holds(ui::intent_of(direction));
        return shown_key(held, icon(ui::arrow_pointing(direction), key_ink(held)).padded(Gap::small))
            .square(key_side);
    };
    using enum Direction;
    if (model.device == ui::Device::gamepad)
        return row(Gap::tiny, {key(left), column(Gap::large, {key(up), key(down)}), key(right)});
    return column(Gap::small, {key(up), row(Gap::small, {key(left), key(down), key(right)})});
}

Element fire_key(const BattleHudModel& model) {
    const bool held = model.game.inputs().keys().holds(ui::Intent::fire);
    return shown_key(
               held,
               centred(game::ControlTexts(model.services, model.device).shortcut(ui::Control::left_fire),
                       TextSize::small, key_ink(held)))
        .height(key_side);
}

Element gesture_sign(Symbol symbol) {
    return icon(symbol, theme::accent).square(gesture_sign_side);
}

Element finger_icon() {
    return icon(Symbol::finger, theme::text).square(finger_side);
}

}

Element controls_panel(const BattleHudModel& model) {
    if (model.has_two_players()) return panel(seat_lines(model.services).padded(Gap::medium, Gap::snug));
    const bool buttons = has_buttons(model.device);
    const auto line = [&](const Element& shown, std::string_view use) {
        return row(Gap::snug,
                   {shown.width(key_block_width), centred(model.texts()(use, name_of(model.device)))})
            .grow();
    };
    return panel(
        column(Gap::none, {line(buttons ? direction_keys(model)
                                        : row(Gap::small, {gesture_sign(Symbol::left), finger_icon(),
                                                           gesture_sign(Symbol::right)}),
                                "hud.drive"),
                           line(buttons ? fire_key(model)
                                        : column(Gap::none, {gesture_sign(Symbol::star), finger_icon()}),
                                "hud.fire")})
            .padded(Gap::medium));
}

}
