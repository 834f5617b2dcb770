#pragma once

#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/scene/terrain/field_view.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

class MapView {
public:
    MapView(const Context& context, const battle::Map& map);

    const editor::MapCheck& check() const { return check_; }
    const scene::Landscape& landscape() const { return field_.landscape(); }
    bool is_baked() const { return field_.is_baked(); }

    void show(const battle::Map& map);
    void draw_ground(ui::DrawList& list, const scene::Camera& camera, Rect window);
    void draw_walls_and_tanks(ui::DrawList& list, const scene::Camera& camera) const;

private:
    const Context& context_;
    editor::MapCheck check_;
    scene::FieldView field_;
};

}
