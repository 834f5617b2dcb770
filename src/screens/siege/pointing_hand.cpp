#include "pointing_hand.hpp"

#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"
#include "voxel_tanks/screens/common/button_actions.hpp"

namespace vt::screens {
namespace {

constexpr Ticks gesture_time = 2s;
constexpr float share_spent_moving = 0.55F;
constexpr float share_spent_at_start = 0.15F;
constexpr float hand_voxels = 27;
constexpr float tap_voxels = 2;
constexpr float fingertip_share = 0.38F;

std::optional<Pixel> middle_of_button(const ui::Widgets& widgets, ui::Action action) {
    const ui::Widget* button = find_button(widgets, action);
    return button == nullptr ? std::nullopt : std::optional{button->box.centre()};
}

}

void add_pointing_hand(ui::Widgets& widgets, const game::Services& services, const game::Lesson& lesson,
                       ui::Device device, const scene::Camera& camera, Ticks clock) {
    const auto on_field = [&](std::optional<Point> point) {
        return point ? std::optional{camera.project(scene::position_of(*point))} : std::nullopt;
    };
    const std::optional<Pixel> to =
        lesson.place ? on_field(lesson.place) : middle_of_button(widgets, StartWave{});
    if (!to || (has_buttons(device) && !lesson.place)) return;
    const Pixel from =
        (lesson.offer && !has_buttons(device) ? middle_of_button(widgets, PickOffer{*lesson.offer})
                                              : on_field(lesson.from))
            .value_or(*to);
    const float phase = services.settings().full_motion ? share_of(clock % gesture_time, gesture_time) : 1;
    const float way =
        ease::out_quad(std::clamp((phase - share_spent_at_start) / share_spent_moving, 0.0F, 1.0F));
    const int side = rounded(camera.pixels(hand_voxels));
    const float tap = from == *to ? camera.pixels(scene::around(2 * phase, tap_voxels).x) : 0;
    const Pixel middle{rounded(lerp(real(from.x), real(to->x), way)),
                       rounded(lerp(real(from.y), real(to->y), way) + real(side) * fingertip_share + tap)};
    const Picture& hand = services.sprites.portrait(
        {services.sprites.library().model("siege/hand"),
         {.finish = scene::SpriteFinish::outlined, .portrait_view = voxel::View::field}});
    const ui::Image image{hand, centred_on(middle, {side * hand->width() / hand->height(), side})};
    widgets.emplace_back(image.box, 1, image);
}

}
