#include "battle_hud.hpp"

namespace vt::screens {

void add_touch_stick(ui::Widgets& widgets, const scene::Sprites& sprites, ui::Density density,
                     const ui::Stick& stick) {
    constexpr ui::Millimetres ring_radius{12};
    const int reach = rounded(density.pixels(ring_radius));
    const auto add = [&](const auto& shape) { widgets.emplace_back(shape.box, 1, shape); };
    const Pixel tip =
        stick.anchor + Pixel{step_x(stick.heading) * reach * 7 / 4, step_y(stick.heading) * reach * 7 / 4};
    add(ui::Image{sprites.shield_bubble(), centred_on(stick.anchor, {2 * reach, 2 * reach}), white, 0.6F});
    add(ui::Image{sprites.shield_bubble(), centred_on(stick.finger, {reach, reach})});
    add(ui::Icon{ui::arrow_pointing(stick.heading), centred_on(tip, {reach / 2, reach / 2}), white});
}

}
