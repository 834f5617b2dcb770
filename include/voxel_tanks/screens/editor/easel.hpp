#pragma once

#include <deque>
#include <optional>

#include "voxel_tanks/screens/editor/stroke.hpp"

namespace vt::screens::editor {

inline constexpr std::size_t most_undo_steps = 1'000;

class Easel {
public:
    explicit Easel(const battle::Map& map) : versions_{map} {}

    const battle::Map& map() const { return versions_[current_]; }
    battle::Map preview() const { return stroke_ ? painted(map(), *stroke_) : map(); }
    const std::optional<Stroke>& stroke() const { return stroke_; }
    const Kit& kit() const { return kit_; }
    const Kit& kit_in_use() const { return stroke_ ? stroke_->kit : kit_; }
    Tile cursor() const { return cursor_; }
    bool can_undo() const { return current_ > 0; }
    bool can_redo() const { return current_ + 1 < versions_.size(); }

    void take_up(const Kit& kit);
    void move_to(Tile corner);
    void begin_stroke(const Kit& kit);
    void finish_stroke();
    void cancel_stroke() { stroke_.reset(); }
    void replace_with(const battle::Map& changed);
    void undo();
    void redo();

private:
    std::deque<battle::Map> versions_;
    std::size_t current_ = 0;
    Kit kit_;
    Tile cursor_{field_tiles / 2 - 1, field_tiles / 2 - 1};
    std::optional<Stroke> stroke_;
};

}
