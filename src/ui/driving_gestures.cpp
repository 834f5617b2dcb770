#include <utility>

#include "voxel_tanks/ui/driving.hpp"

namespace vt::ui {
namespace {

constexpr float swipe_points = 12;
constexpr float drive_points = 28;
constexpr float stick_points = 40;
constexpr float take_over_points = 48;
constexpr float bias_to_keep_heading = 1.25F;
constexpr Ticks longest_tap = ticks(500ms);
constexpr Ticks longest_flick = ticks(250ms);

float length_of(Pixel offset) {
    return std::hypot(real(offset.x), real(offset.y));
}

Direction heading_for(Pixel offset, Direction current) {
    const float x_bias = is_horizontal(current) ? bias_to_keep_heading : 1 / bias_to_keep_heading;
    return main_direction(rounded(real(offset.x) * x_bias), offset.y);
}

void drag_anchor(Stick& stick, float radius) {
    const Pixel offset = stick.finger - stick.anchor;
    const float share = std::min(1.0F, radius / std::max(1.0F, length_of(offset)));
    stick.anchor = stick.finger - Pixel{rounded(real(offset.x) * share), rounded(real(offset.y) * share)};
}

}

void DrivingGestures::handle(const Pointer& pointer, float pixels_per_point) {
    if (pointer.phase == PointerPhase::down) return press(pointer);
    const auto finger = std::ranges::find(fingers_, pointer.id, &Finger::id);
    if (finger == fingers_.end()) return;
    move(*finger, pointer.at, pixels_per_point);
    if (pointer.phase != PointerPhase::up) return;
    release(*finger);
    fingers_.erase(finger);
}

Driving DrivingGestures::take() {
    Driving driving = std::exchange(latched_, {});
    if (const Finger* finger = steering_finger()) {
        driving.heading = finger->stick.heading;
        driving.drive = finger->pushed_far || finger->age > longest_flick;
    }
    for (Finger& finger : fingers_) {
        driving.fire = driving.fire || finger.role == Role::fires;
        finger.age += one_tick;
    }
    return driving;
}

std::optional<Stick> DrivingGestures::stick() const {
    const Finger* finger = steering_finger();
    return finger != nullptr ? std::optional{finger->stick} : std::nullopt;
}

const DrivingGestures::Finger* DrivingGestures::steering_finger() const {
    const auto found = std::ranges::find(fingers_, Role::steers, &Finger::role);
    return found == fingers_.end() ? nullptr : &*found;
}

void DrivingGestures::press(const Pointer& pointer) {
    std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == pointer.id; });
    const bool fires = steering_finger() != nullptr;
    latched_.fire = latched_.fire || fires;
    fingers_.push_back(
        {.id = pointer.id, .role = fires ? Role::fires : Role::undecided, .stick = {pointer.at, pointer.at}});
}

void DrivingGestures::move(Finger& finger, Pixel to, float pixels_per_point) {
    finger.stick.finger = to;
    const Pixel offset = to - finger.stick.anchor;
    const float points = length_of(offset) / pixels_per_point;
    if (points <
        (finger.role == Role::undecided || finger.role == Role::steers ? swipe_points : take_over_points))
        return;
    if (finger.role != Role::steers) {
        for (Finger& other : fingers_)
            if (other.role == Role::steers)
                other = {
                    .id = other.id, .role = Role::retired, .stick = {other.stick.finger, other.stick.finger}};
        finger.role = Role::steers;
        finger.age = Ticks::zero();
        finger.stick.heading = main_direction(offset.x, offset.y);
        latched_.swipe_began = true;
    }
    finger.stick.heading = heading_for(offset, finger.stick.heading);
    finger.pushed_far = finger.pushed_far || points >= drive_points;
    drag_anchor(finger.stick, stick_points * pixels_per_point);
}

void DrivingGestures::release(const Finger& finger) {
    if (finger.role == Role::undecided && finger.age <= longest_tap) latched_.fire = true;
    if (finger.role != Role::steers || finger.age > longest_flick) return;
    latched_.heading = finger.stick.heading;
    if (finger.pushed_far) latched_.flick = finger.stick.heading;
}

}
