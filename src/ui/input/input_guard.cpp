#include "voxel_tanks/ui/input/input_guard.hpp"

namespace vt::ui {
namespace {

constexpr Ticks burst_ends_after = ticks(600ms);
constexpr Millimetres burst_radius{20};
constexpr Ticks double_tap_within = ticks(200ms);

}

bool InputGuard::admits(const Input& input, const Viewport& viewport) {
    if (const auto* key = std::get_if<KeyPressed>(&input)) return admits_key(*key, viewport);
    const auto* pointer = std::get_if<Pointer>(&input);
    if (pointer == nullptr) return true;
    if (pointer->phase == PointerPhase::up) tapped_at_ = pointer->at;
    if (pointer->phase != PointerPhase::down) return true;
    const Density density(viewport, pointer->device);
    return !continues_older_burst({.at = pointer->at}, density) && !running(first_moments_) &&
           !is_double_tap(pointer->at, density);
}

bool InputGuard::is_double_tap(Pixel at, Density density) const {
    return running(double_tap_time_) && density.distance(tapped_at_, at) < tap_slop;
}

bool InputGuard::admits_key(const KeyPressed& key, const Viewport& viewport) {
    if (key.repeated) return std::ranges::count(admitted_keys_, key.key) > 0;
    std::erase(admitted_keys_, key.key);
    const bool is_mashed =
        key.driving_intent == Intent::fire || key.intent == Intent::fire || key.intent == Intent::confirm;
    if (is_mashed && continues_older_burst({.key = key.key}, {viewport, Device::keyboard})) return false;
    if (running(first_moments_)) return false;
    admitted_keys_.push_back(key.key);
    return true;
}

bool InputGuard::continues_older_burst(Press press, Density density) {
    press.began_before = std::ranges::any_of(recent_, [&](const Press& earlier) {
        return earlier.began_before && earlier.key == press.key &&
               density.distance(earlier.at, press.at) <= burst_radius;
    });
    recent_.push_back(press);
    return press.began_before;
}

void InputGuard::raise(Ticks first_moments) {
    first_moments_ = first_moments;
    admitted_keys_.clear();
    for (Press& press : recent_) press.began_before = true;
}

void InputGuard::raise_for_double_tap() {
    const Pixel tapped_at = tapped_at_;
    lower();
    tapped_at_ = tapped_at;
    double_tap_time_ = double_tap_within;
}

void InputGuard::tick() {
    count_down(first_moments_);
    count_down(double_tap_time_);
    for (Press& press : recent_) press.age += one_tick;
    std::erase_if(recent_, [](const Press& press) { return press.age >= burst_ends_after; });
}

bool InputGuard::is_raised() const {
    return running(first_moments_) || running(double_tap_time_) ||
           std::ranges::any_of(recent_, &Press::began_before);
}

}
