#include "voxel_tanks/game/battle/player_controls.hpp"

#include "voxel_tanks/core/overloaded.hpp"

namespace vt::game {
namespace {

constexpr Ticks flick_gives_up_after{10};

}

void PlayerControls::handle(const ui::Input& input, const ui::Viewport& viewport) {
    std::visit(Overloaded{[&](const ui::KeyPressed& key) {
                              keys_.press({key.key, key.driving_intent, key.repeated});
                          },
                          [&](const ui::KeyReleased& key) { keys_.release(key.key); },
                          [&](const ui::Pointer& pointer) { gestures_.handle(pointer, viewport); },
                          [](const auto&) {}},
               input);
}

bool PlayerControls::has_flick_left(const battle::Tank& tank, Direction heading) const {
    return tank.alive && flick_stalled_ < flick_gives_up_after &&
           along(tank.position - swipe_origin_, heading) < battle::hull_size;
}

battle::TankCommand PlayerControls::take_command(const battle::Tank& tank) {
    const ui::Driving by_key = keys_.take();
    const ui::Driving by_touch = gestures_.take();
    const ui::Driving& steering = by_key.heading ? by_key : by_touch;
    if (by_touch.swipe_began) swipe_origin_ = tank.position;
    if (steering.heading) flick_ = steering.flick;
    flick_stalled_ = steering.heading || tank.moving() ? Ticks::zero() : flick_stalled_ + one_tick;
    if (flick_ && !has_flick_left(tank, *flick_)) flick_.reset();
    return {.heading = flick_ ? flick_ : steering.heading,
            .drive = flick_ || steering.drive,
            .fire = by_key.fire || by_touch.fire};
}

}
