#pragma once

#include <deque>
#include <optional>

#include "voxel_tanks/editor/stroke.hpp"

namespace vt::editor {

inline constexpr std::size_t most_undo_steps = 1'000;

class MapDocument {
public:
    explicit MapDocument(const battle::Map& map) : versions_{map} {}

    const battle::Map& map() const { return versions_[current_]; }
    battle::Map preview() const { return stroke_ ? painted(map(), *stroke_) : map(); }
    const std::optional<Stroke>& stroke() const { return stroke_; }
    const ToolSettings& tools() const { return tools_; }
    const ToolSettings& tools_in_use() const { return stroke_ ? stroke_->tools : tools_; }
    Tile cursor() const { return cursor_; }
    std::optional<Limit> limit_met() const { return limit_met_; }
    bool can_undo() const { return current_ > 0; }
    bool can_redo() const { return current_ + 1 < versions_.size(); }

    void select_tools(const ToolSettings& tools);
    void move_to(Tile corner);
    void begin_stroke(const ToolSettings& tools);
    void finish_stroke();
    void cancel_stroke() { stroke_.reset(); }
    void replace_with(const battle::Map& changed);
    void undo();
    void redo();

private:
    std::deque<battle::Map> versions_;
    std::size_t current_ = 0;
    ToolSettings tools_;
    Tile cursor_{field_tiles / 2 - 1, field_tiles / 2 - 1};
    std::optional<Stroke> stroke_;
    std::optional<Limit> limit_met_;
};

}
