#include <algorithm>
#include <utility>

#include "voxel_tanks/ui/input/driving.hpp"

namespace vt::ui {
namespace {

constexpr Millimetres stillness{1.5F};
constexpr Millimetres dead_zone{3};
constexpr Millimetres drive_distance{8};
constexpr Millimetres stick_radius{11};
constexpr Millimetres take_over_distance{13};
constexpr Millimetres same_place{15};
constexpr float bias_to_keep_heading = 1.25F;
constexpr Ticks longest_tap = 3s;
constexpr Ticks longest_stray_tap = 1s;
constexpr Ticks hold_fires_after = ticks(250ms);
constexpr Ticks lost_after_silence = 3s;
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

DrivingGestures::Finger::Finger(const Pointer& landing, Density its_density)
    : id(landing.id),
      device(landing.device),
      density(its_density),
      stick{landing.at, landing.at},
      landed_at(landing.at) {
    trail.fill(landing.at);
}

void DrivingGestures::Finger::rest() {
    *this = Finger({.id = id, .at = stick.finger, .device = device}, density);
    role = Role::rests;
}

void DrivingGestures::Finger::tick() {
    age += one_tick;
    if (role == Role::undecided && age > longest_tap) role = Role::rests;
    if (role == Role::steers || role == Role::presumed_lost || device == Device::mouse) return;
    std::shift_left(trail.begin(), trail.end(), 1);
    trail.back() = stick.finger;
    stick.anchor = trail.front();
}

void DrivingGestures::handle(const Pointer& pointer, const Viewport& viewport) {
    if (pointer.phase == PointerPhase::down) return press(pointer, {viewport, pointer.device});
    const auto finger = std::ranges::find(fingers_, pointer.id, &Finger::id);
    if (finger == fingers_.end()) return;
    if (finger->role == Role::steers || finger->role == Role::fires) silent_for_ = Ticks::zero();
    if (pointer.id != second_mouse_button) move(*finger, pointer.at);
    if (pointer.phase != PointerPhase::up) return;
    release(*finger);
    fingers_.erase(finger);
}

Driving DrivingGestures::take() {
    Driving driving = std::exchange(latched_, {});
    const Finger* steering = steering_finger();
    if (steering != nullptr) {
        driving.heading = steering->stick.heading;
        driving.drive = steering->pushed_far || steering->age > longest_flick;
    }
    for (Finger& finger : fingers_) {
        if (steering != nullptr) judge_beside_steering(finger);
        driving.fire = driving.fire || finger.role == Role::fires;
        finger.tick();
    }
    silent_for_ = std::min(lost_after_silence, silent_for_ + one_tick);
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

Millimetres DrivingGestures::swipe_distance_for(const Finger& finger) const {
    if (finger.role == Role::fires) return take_over_distance;
    if (steering_finger() == nullptr) return tap_slop;
    return finger.role == Role::undecided ? drive_distance : take_over_distance;
}

void DrivingGestures::press(const Pointer& pointer, Density density) {
    std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == pointer.id; });
    if (pointer.device == Device::touch && silent_for_ >= lost_after_silence) give_up_on_silent_fingers();
    silent_for_ = Ticks::zero();
    Finger& finger = fingers_.emplace_back(pointer, density);
    if (pointer.id != second_mouse_button) return;
    finger.role = Role::fires;
    latched_.fire = true;
}

void DrivingGestures::give_up_on_silent_fingers() {
    for (Finger& finger : fingers_) {
        if (finger.role == Role::steers) finger.role = Role::presumed_lost;
        if (finger.role == Role::fires) finger.rest();
    }
}

void DrivingGestures::judge_beside_steering(Finger& finger) const {
    if (finger.role != Role::undecided || !last_tap_) return;
    if (finger.density.distance(*last_tap_, finger.landed_at) > same_place) {
        if (finger.age > longest_stray_tap) finger.role = Role::rests;
    } else if (finger.age >= hold_fires_after && finger.pushed() < stillness) {
        finger.role = Role::fires;
    }
}

void DrivingGestures::move(Finger& finger, Pixel to) {
    if (finger.role == Role::presumed_lost) finger.role = Role::steers;
    finger.stick.finger = to;
    const Millimetres pushed = finger.pushed();
    if (finger.role != Role::steers) {
        const Millimetres needed = swipe_distance_for(finger);
        if (finger.role == Role::undecided && finger.density.distance(finger.landed_at, to) >= needed)
            finger.role = Role::rests;
        if (pushed < needed) return;
        start_steering(finger);
    }
    if (pushed < dead_zone) return;
    finger.stick.heading = heading_for(to - finger.stick.anchor, finger.stick.heading);
    finger.pushed_far = finger.pushed_far || pushed >= drive_distance;
    drag_anchor(finger.stick, finger.density.pixels(stick_radius));
}

void DrivingGestures::start_steering(Finger& finger) {
    const Pixel offset = finger.stick.finger - finger.stick.anchor;
    for (Finger& other : fingers_)
        if (other.role == Role::steers || other.role == Role::presumed_lost) other.rest();
    finger.role = Role::steers;
    finger.age = silent_for_ = Ticks::zero();
    finger.stick.heading = main_direction(offset.x, offset.y);
    latched_.swipe_began = true;
}

void DrivingGestures::release(const Finger& finger) {
    if (finger.role == Role::undecided) {
        latched_.fire = true;
        last_tap_ = finger.landed_at;
    }
    if (finger.role != Role::steers || finger.age > longest_flick) return;
    latched_.heading = finger.stick.heading;
    if (finger.pushed_far) latched_.flick = finger.stick.heading;
}

}
