#include "voxel_tanks/screens/editor/easel.hpp"

#include <algorithm>

namespace vt::screens::editor {

namespace {

Tile within_field(Tile corner, const Kit& kit) {
    const int last = field_tiles - kit.nib();
    return {std::clamp(corner.x, 0, last), std::clamp(corner.y, 0, last)};
}

}

void Easel::take_up(const Kit& kit) {
    finish_stroke();
    kit_ = kit;
    move_to(cursor_);
}

void Easel::move_to(Tile corner) {
    cursor_ = within_field(corner, kit_in_use());
    if (stroke_ && stroke_->path.back() != cursor_) stroke_->path.push_back(cursor_);
}

void Easel::begin_stroke(const Kit& kit) {
    finish_stroke();
    cursor_ = within_field(cursor_, kit);
    stroke_ = {kit, {cursor_}};
}

void Easel::finish_stroke() {
    replace_with(preview());
    move_to(cursor_);
}

void Easel::replace_with(const battle::Map& changed) {
    cancel_stroke();
    if (changed == map()) return;
    versions_.resize(current_ + 1);
    versions_.push_back(changed);
    if (versions_.size() > most_undo_steps + 1) versions_.pop_front();
    current_ = versions_.size() - 1;
}

void Easel::undo() {
    finish_stroke();
    if (can_undo()) --current_;
}

void Easel::redo() {
    finish_stroke();
    if (can_redo()) ++current_;
}

}
