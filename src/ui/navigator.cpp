#include "voxel_tanks/ui/navigator.hpp"

#include "voxel_tanks/ui/key_repeat.hpp"

namespace vt::ui {
namespace {

constexpr int slip_lines = 6;

const Widget* chosen_sibling(const Widgets& widgets, const Widget& choice) {
    const auto chosen = std::ranges::find_if(widgets, [&](const Widget& widget) {
        return widget.button() != nullptr && widget.button()->habit == Habit::is_chosen &&
               widget.button()->id.name == choice.button()->id.name;
    });
    return chosen == widgets.end() ? &choice : &*chosen;
}

}

Response Navigator::press(const Widgets& widgets, const KeyPressed& key) {
    const Widget* focused = focus_ ? find_button(widgets, *focus_) : nullptr;
    if (focused == nullptr) return {};
    if (const auto direction = direction_of(key.intent)) return move_focus(widgets, *focused, *direction);
    if (key.intent == Intent::next) return focus_on(button_after(widgets, *focused), false);
    if (key.intent != Intent::confirm && key.intent != Intent::fire) return {};
    return focus_on(focused, !key.repeated || focused->button()->habit == Habit::steps);
}

Response Navigator::move_focus(const Widgets& widgets, const Widget& from, Direction direction) {
    const Button& leaving = *from.button();
    if (leaving.habit == Habit::steps && is_horizontal(direction))
        return focus_on(find_button(widgets, {leaving.id.name, step_x(direction)}), true);
    const Widget* next = button_towards(widgets, from, direction);
    if (next == nullptr || next->button()->habit != Habit::offers_choice) return focus_on(next, false);
    const bool same_group = next->button()->id.name == leaving.id.name;
    return focus_on(same_group ? next : chosen_sibling(widgets, *next), same_group);
}

Response Navigator::focus_on(const Widget* widget, bool activate) {
    if (widget == nullptr) return {.handled = true};
    const Button& button = *widget->button();
    const bool moved = std::exchange(focus_, button.id) != button.id;
    return {.handled = true,
            .focus_moved = moved,
            .activated = activate && button.enabled ? focus_ : std::nullopt};
}

Response Navigator::point(const Widgets& widgets, const Pointer& pointer) {
    if (grip_ && grip_->pointer == pointer.id && pointer.touch != Touch::lands)
        return follow_grip(widgets, pointer, *grip_);
    const Widget* under = button_at(widgets, pointer.at);
    if (under == nullptr || under->button()->habit == Habit::is_dragged) return {};
    if (pointer.touch == Touch::moves && pointer.device == Device::mouse && focus_)
        focus_ = under->button()->id;
    if (pointer.touch != Touch::lands) return {};
    const Button& button = *under->button();
    grip_ = {.pointer = pointer.id,
             .button = button.id,
             .repeats = button.habit == Habit::steps,
             .inside = button.enabled};
    return {.handled = true};
}

Response Navigator::follow_grip(const Widgets& widgets, const Pointer& pointer, Grip& grip) {
    const Widget* gripped = find_button(widgets, grip.button);
    grip.inside = gripped != nullptr && gripped->button()->enabled &&
                  gripped->box.inset(-slip_lines * gripped->line).holds(pointer.at);
    if (pointer.touch != Touch::lifts) return {.handled = true};
    const bool already_acted = grip.repeats && grip.held >= repeat_delay;
    const Response response{
        .handled = true,
        .activated = grip.inside && !already_acted ? std::optional{grip.button} : std::nullopt};
    let_go();
    return response;
}

Response Navigator::keep_holding(const Widgets& widgets) {
    if (!grip_) return {};
    const Widget* gripped = find_button(widgets, grip_->button);
    grip_->held += one_tick;
    grip_->inside = grip_->inside && gripped != nullptr && gripped->button()->enabled;
    const bool acts = grip_->repeats && grip_->inside && repeats_after(grip_->held);
    return {.handled = true, .activated = acts ? std::optional{grip_->button} : std::nullopt};
}

Highlight Navigator::highlight(Device device) const {
    return {.focused = device == Device::touch ? std::nullopt : focus_,
            .pressed = grip_ && grip_->inside ? std::optional{grip_->button} : std::nullopt};
}

}
