#include "voxel_tanks/ui/scroller.hpp"

#include <cmath>

namespace vt::ui {
namespace {

const ScrollArea& area_of(const Widget& list) {
    return std::get<ScrollArea>(list.content);
}

const Widget* scrolling_list_in(const Widgets& widgets) {
    for (const Widget& widget : widgets)
        if (const auto* area = std::get_if<ScrollArea>(&widget.content);
            area != nullptr && area->position->shape().hidden_rows() > 0)
            return &widget;
    return nullptr;
}

}

int rows_to_scroll(const Input& input, int page) {
    if (const auto* wheel = std::get_if<WheelTurned>(&input)) return wheel->notches_down;
    const auto* key = std::get_if<KeyPressed>(&input);
    if (key != nullptr && key->intent == Intent::next_tool) return page;
    return key != nullptr && key->intent == Intent::previous_tool ? -page : 0;
}

bool Scroller::scroll(const Widgets& widgets, const Input& input) {
    const Widget* list = scrolling_list_in(widgets);
    if (list == nullptr) return false;
    ScrollPosition& position = *area_of(*list).position;
    const int rows = rows_to_scroll(input, position.shape().visible_rows);
    if (rows != 0) position.jump_by(rows);
    return rows != 0;
}

void Scroller::make_way_for_focus(const Widgets& widgets, Action focus, Direction direction) {
    const Widget* list = scrolling_list_in(widgets);
    const Widget* focused = find_button(widgets, focus);
    if (list == nullptr || focused == nullptr || !list->box.holds(focused->box.centre())) return;
    const Pixel next_row = focused->box.centre() + Pixel{0, step_y(direction) * area_of(*list).row_pitch};
    if (!list->box.holds(next_row)) area_of(*list).position->jump_by(step_y(direction));
}

bool Scroller::point(const Widgets& widgets, const Pointer& pointer, const Viewport& viewport) {
    if (pointer.phase == PointerPhase::down) {
        if (drag_ && drag_->pointer == pointer.id) release_all();
        const Widget* list = scrolling_list_in(widgets);
        if (list == nullptr || !list->box.holds(pointer.at)) return false;
        area_ = area_of(*list);
        slop_ = rounded(Density(viewport, pointer.device).pixels(tap_slop));
        drag_ = {.pointer = pointer.id, .last_y = pointer.at.y, .scrolls = !area_->position->is_at_rest()};
    }
    if (!drag_ || drag_->pointer != pointer.id) return false;
    follow(*drag_, pointer.at.y);
    const bool scrolls = drag_->scrolls;
    if (pointer.phase == PointerPhase::up)
        area_->position->fling(std::exchange(drag_, std::nullopt)->rows_per_tick);
    return scrolls;
}

void Scroller::follow(Drag& drag, int y) {
    drag.scrolls = drag.scrolls || std::abs(y - drag.last_y) > slop_;
    if (!drag.scrolls) return;
    const float rows = real(std::exchange(drag.last_y, y) - y) / real(area_->row_pitch);
    area_->position->drag_by(rows);
    drag.rows_this_tick += rows;
}

void Scroller::tick() {
    if (drag_) {
        drag_->rows_per_tick =
            std::lerp(drag_->rows_per_tick, std::exchange(drag_->rows_this_tick, 0.0F), 0.5F);
    } else if (area_) {
        area_->position->glide();
        if (area_->position->is_at_rest()) area_.reset();
    }
}

void Scroller::release_all() {
    if (area_) area_->position->jump_by(0);
    area_.reset();
    drag_.reset();
}

}
