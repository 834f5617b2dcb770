#include "voxel_tanks/ui/navigator.hpp"

#include "voxel_tanks/ui/input/key_repeat.hpp"

namespace vt::ui {
namespace {

constexpr int slip_lines = 6;

const Widget* sibling_of(const Widgets& widgets, const Widget& member, ButtonRole role) {
    const auto sibling = std::ranges::find_if(widgets, [&](const Widget& widget) {
        return widget.button() != nullptr && widget.button()->role == role &&
               widget.button()->is_grouped_with(*member.button());
    });
    return sibling == widgets.end() ? &member : &*sibling;
}

}

Response Navigator::press(const Widgets& widgets, const KeyPressed& key) {
    const Widget* focused = focus_ ? find_button(widgets, *focus_) : nullptr;
    if (focused == nullptr) return {};
    if (const auto direction = direction_of(key.intent)) return move_focus(widgets, *focused, *direction);
    if (key.intent == Intent::next) return focus_on(button_after(widgets, *focused), false);
    if (key.intent != Intent::confirm && key.intent != Intent::fire) return {};
    return focus_on(focused, !key.repeated || focused->button()->steps());
}

Response Navigator::move_focus(const Widgets& widgets, const Widget& from, Direction direction) {
    const Button& leaving = *from.button();
    if (leaving.steps() && is_horizontal(direction))
        return focus_on(
            sibling_of(widgets, from,
                       direction == Direction::left ? ButtonRole::decrement : ButtonRole::increment),
            true);
    const Widget* next = button_towards(widgets, from, direction);
    if (next == nullptr || next->button()->role != ButtonRole::choice) return focus_on(next, false);
    const bool same_group = next->button()->is_grouped_with(leaving);
    return focus_on(same_group ? next : sibling_of(widgets, *next, ButtonRole::chosen), same_group);
}

Response Navigator::focus_on(const Widget* widget, bool activate) {
    if (widget == nullptr) return {.handled = true};
    const Button& button = *widget->button();
    const bool moved = std::exchange(focus_, button.action) != button.action;
    return {.handled = true,
            .focus_moved = moved,
            .activated = activate && button.enabled ? focus_ : std::nullopt};
}

Response Navigator::point(const Widgets& widgets, const Pointer& pointer, const Viewport& viewport) {
    if (pointer_press_ && pointer_press_->pointer == pointer.id && pointer.phase != PointerPhase::down)
        return follow_press(widgets, pointer, {viewport, pointer.device}, *pointer_press_);
    if (pointer.phase == PointerPhase::down && pointer_press_ &&
        (pointer_press_->pointer == pointer.id || pointer_press_->repeats))
        release_all();
    const Widget* under = button_at(widgets, pointer.at);
    if (under == nullptr || under->button()->role == ButtonRole::draggable) return {};
    if (pointer.phase == PointerPhase::moved && pointer.device == Device::mouse && focus_)
        focus_ = under->button()->action;
    if (pointer.phase != PointerPhase::down) return {};
    if (pointer.id == second_mouse_button) return {.handled = true};
    const Button& button = *under->button();
    pointer_press_ = PointerPress{.pointer = pointer.id,
                                  .button = button.action,
                                  .landed_at = pointer.at,
                                  .repeats = button.steps(),
                                  .inside = button.enabled};
    return {.handled = true};
}

Response Navigator::follow_press(const Widgets& widgets, const Pointer& pointer, Density density,
                                 PointerPress& press) {
    const Widget* pressed = find_button(widgets, press.button);
    press.inside = pressed != nullptr && pressed->button()->enabled &&
                   (pressed->box.inset(-slip_lines * pressed->line).holds(pointer.at) ||
                    density.distance(press.landed_at, pointer.at) < tap_slop);
    if (pointer.phase != PointerPhase::up) return {.handled = true};
    const bool already_acted = press.repeats && press.held >= repeat_delay;
    const Response response{
        .handled = true,
        .activated = press.inside && !already_acted ? std::optional{press.button} : std::nullopt};
    release_all();
    return response;
}

Response Navigator::tick(const Widgets& widgets) {
    if (!pointer_press_) return {};
    const Widget* pressed = find_button(widgets, pointer_press_->button);
    pointer_press_->held += one_tick;
    pointer_press_->inside = pointer_press_->inside && pressed != nullptr && pressed->button()->enabled;
    const bool acts =
        pointer_press_->repeats && pointer_press_->inside && repeats_after(pointer_press_->held);
    return {.handled = true, .activated = acts ? std::optional{pointer_press_->button} : std::nullopt};
}

Highlight Navigator::highlight(Device device) const {
    return {.focused = device == Device::touch ? std::nullopt : focus_,
            .pressed = pointer_press_ && pointer_press_->inside ? std::optional{pointer_press_->button}
                                                                : std::nullopt};
}

}
