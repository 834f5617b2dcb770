#include "voxel_tanks/ui/input/key_repeat.hpp"

namespace vt::ui {

void GamepadRepeat::watch(const Input& input) {
    const auto* pressed = std::get_if<KeyPressed>(&input);
    const auto* released = std::get_if<KeyReleased>(&input);
    if (pressed != nullptr && device_of(pressed->source) == Device::gamepad &&
        (direction_of(pressed->intent) || pressed->intent == Intent::twin)) {
        held_ = *pressed;
        held_->repeated = true;
        held_for_ = Ticks::zero();
    }
    if (std::holds_alternative<FocusLost>(input) ||
        (released != nullptr && held_ && held_->key == released->key))
        held_.reset();
}

std::optional<KeyPressed> GamepadRepeat::tick() {
    if (!held_) return std::nullopt;
    held_for_ += one_tick;
    return repeats_after(held_for_) ? held_ : std::nullopt;
}

}
