#include "voxel_tanks/editor/map_document.hpp"

#include <algorithm>

namespace vt::editor {

namespace {

Tile within_field(Tile corner, const ToolSettings& tools) {
    const int last = field_tiles - tools.brush_size();
    return {std::clamp(corner.x, 0, last), std::clamp(corner.y, 0, last)};
}

}

void MapDocument::select_tools(const ToolSettings& tools) {
    finish_stroke();
    limit_met_.reset();
    tools_ = tools;
    move_to(cursor_);
}

void MapDocument::move_to(Tile corner) {
    cursor_ = within_field(corner, tools_in_use());
    if (stroke_ && stroke_->path.back() != cursor_) stroke_->path.push_back(cursor_);
}

void MapDocument::begin_stroke(const ToolSettings& tools) {
    finish_stroke();
    cursor_ = within_field(cursor_, tools);
    stroke_ = {tools, {cursor_}};
}

void MapDocument::finish_stroke() {
    if (stroke_) {
        const StrokeOutcome outcome = outcome_of(map(), *stroke_);
        replace_with(outcome.map);
        limit_met_ = outcome.limit_met;
    }
    move_to(cursor_);
}

void MapDocument::replace_with(const battle::Map& changed) {
    cancel_stroke();
    limit_met_.reset();
    if (changed == map()) return;
    versions_.resize(current_ + 1);
    versions_.push_back(changed);
    if (versions_.size() > most_undo_steps + 1) versions_.pop_front();
    current_ = versions_.size() - 1;
}

void MapDocument::undo() {
    finish_stroke();
    limit_met_.reset();
    if (can_undo()) --current_;
}

void MapDocument::redo() {
    finish_stroke();
    limit_met_.reset();
    if (can_redo()) ++current_;
}

}
