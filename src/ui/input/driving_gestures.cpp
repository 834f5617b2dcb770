#include <utility>

#include "voxel_tanks/ui/input/driving.hpp"

namespace vt::ui {
namespace {

constexpr Millimetres dead_zone{3};
constexpr Millimetres drive_distance{8};
constexpr Millimetres stick_radius{11};
constexpr Millimetres take_over_distance{13};
constexpr float bias_to_keep_heading = 1.25F;
constexpr Ticks longest_tap = 3s;
constexpr Ticks thumbs_land_within = 1s;
constexpr Ticks lost_after_silence = 3s;
constexpr Ticks drift_forgotten_after = 1s;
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

void DrivingGestures::Finger::rest() {
    *this = {.id = id, .role = Role::rests, .stick = {stick.finger, stick.finger}};
}

void DrivingGestures::Finger::tick() {
    age += one_tick;
    if (role == Role::undecided && age > longest_tap) rest();
    const bool holds_stick = role == Role::steers || role == Role::presumed_lost;
    if (!holds_stick && age % drift_forgotten_after == Ticks::zero()) stick.anchor = stick.finger;
}

void DrivingGestures::handle(const Pointer& pointer, const Viewport& viewport) {
    if (pointer.phase == PointerPhase::down) return press(pointer);
    const auto finger = std::ranges::find(fingers_, pointer.id, &Finger::id);
    if (finger == fingers_.end()) return;
    if (finger->role == Role::steers || finger->role == Role::fires) silent_for_ = Ticks::zero();
    if (pointer.id != second_mouse_button) move(*finger, pointer.at, {viewport, pointer.device});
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

void DrivingGestures::press(const Pointer& pointer) {
    std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == pointer.id; });
    if (pointer.device == Device::touch && silent_for_ >= lost_after_silence) give_up_on_silent_fingers();
    silent_for_ = Ticks::zero();
    const bool fires = steering_finger() != nullptr || pointer.id == second_mouse_button;
    if (fires) fire();
    fingers_.push_back(
        {.id = pointer.id, .role = fires ? Role::fires : Role::undecided, .stick = {pointer.at, pointer.at}});
}

void DrivingGestures::give_up_on_silent_fingers() {
    for (Finger& finger : fingers_) {
        if (finger.role == Role::steers) finger.role = Role::presumed_lost;
        if (finger.role == Role::fires) finger.rest();
    }
}

void DrivingGestures::fire() {
    latched_.fire = true;
    for (Finger& finger : fingers_)
        if (finger.role == Role::fires) finger.rest();
}

void DrivingGestures::move(Finger& finger, Pixel to, Density density) {
    if (finger.role == Role::presumed_lost) finger.role = Role::steers;
    finger.stick.finger = to;
    const Millimetres pushed = density.distance(finger.stick.anchor, to);
    const bool has_crept = pushed < tap_slop && density.distance(finger.landed_at, to) >= tap_slop;
    if (finger.role == Role::undecided && has_crept) finger.role = Role::rests;
    if (finger.role != Role::steers) {
        const bool takes_over =
            finger.role == Role::fires || (finger.role == Role::rests && steering_finger() != nullptr);
        if (pushed < (takes_over ? take_over_distance : tap_slop)) return;
        start_steering(finger);
    }
    if (pushed < dead_zone) return;
    finger.stick.heading = heading_for(to - finger.stick.anchor, finger.stick.heading);
    finger.pushed_far = finger.pushed_far || pushed >= drive_distance;
    drag_anchor(finger.stick, density.pixels(stick_radius));
}

void DrivingGestures::start_steering(Finger& finger) {
    const Pixel offset = finger.stick.finger - finger.stick.anchor;
    for (Finger& other : fingers_) {
        if (other.id == finger.id) continue;
        if (other.role == Role::steers || other.role == Role::presumed_lost) other.rest();
        if (other.role != Role::undecided || other.age > thumbs_land_within) continue;
        other.role = Role::fires;
        latched_.fire = true;
    }
    finger.role = Role::steers;
    finger.age = silent_for_ = Ticks::zero();
    finger.stick.heading = main_direction(offset.x, offset.y);
    latched_.swipe_began = true;
}

void DrivingGestures::release(const Finger& finger) {
    if (finger.role == Role::undecided) fire();
    if (finger.role != Role::steers || finger.age > longest_flick) return;
    latched_.heading = finger.stick.heading;
    if (finger.pushed_far) latched_.flick = finger.stick.heading;
}

}
