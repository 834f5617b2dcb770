#pragma once

#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/scene/terrain/field_view.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

class MapView {
public:
    MapView(const Context& context, const battle::Map& map);

    const editor::MapCheck& check() const { return check_; }
    const scene::Landscape& landscape() const { return field_->landscape(); }
    bool is_baked() const { return field_->is_baked() && (!close_up_ || close_up_->is_baked()); }

    void show(const battle::Map& map);
    void draw_ground(ui::DrawList& list, const scene::Camera& camera, Rect window);
    void draw_surroundings(ui::DrawList& list, const scene::Camera& camera, Rect window);
    void draw_ground_close_up(ui::DrawList& list, const scene::Camera& camera);
    void draw_walls_and_pieces(ui::DrawList& list, const scene::Camera& camera) const;

private:
    std::unique_ptr<scene::FieldView> new_field_view() const;
    const scene::FieldView& sharpest() const {
        return close_up_ && close_up_->has_picture() ? *close_up_ : *field_;
    }

    const Context& context_;
    editor::MapCheck check_;
    std::unique_ptr<scene::FieldView> field_;
    std::unique_ptr<scene::FieldView> close_up_;
};

}
