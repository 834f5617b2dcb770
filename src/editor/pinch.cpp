#include "voxel_tanks/editor/pinch.hpp"

#include <cmath>

namespace vt::editor {
namespace {

constexpr std::size_t fingers_in_a_pinch = 2;

}

bool Pinch::takes(const ui::Pointer& pointer, const scene::Camera& whole) {
    if (pointer.device != ui::Device::touch) return false;
    const bool joins = pointer.phase == ui::PointerPhase::down && fingers_.size() < fingers_in_a_pinch &&
                       whole.view.holds(pointer.at);
    if (joins || fingers_.contains(pointer.id)) follow(pointer, whole);
    const bool is_pinching = grip_.has_value();
    if (pointer.phase == ui::PointerPhase::up) fingers_.erase(pointer.id);
    if (fingers_.empty()) grip_.reset();
    return is_pinching;
}

void Pinch::release_all() {
    fingers_.clear();
    grip_.reset();
}

void Pinch::follow(const ui::Pointer& pointer, const scene::Camera& whole) {
    fingers_[pointer.id] = pointer.at;
    if (fingers_.size() < fingers_in_a_pinch) return;
    if (!grip_ || pointer.phase == ui::PointerPhase::down)
        grip_ = Grip{zoom_.level(), spread(), zoom_.applied_to(whole).position_under(middle())};
    zoom_.pin(rounded(real(grip_->level) * spread() / grip_->spread), grip_->position, middle(), whole);
}

Pixel Pinch::middle() const {
    const Pixel sum = fingers_.begin()->second + fingers_.rbegin()->second;
    return {sum.x / 2, sum.y / 2};
}

float Pinch::spread() const {
    const Pixel gap = fingers_.begin()->second - fingers_.rbegin()->second;
    return std::max(1.0F, std::hypot(real(gap.x), real(gap.y)));
}

}
