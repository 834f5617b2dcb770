#pragma once

#include "voxel_tanks/scene/field_view.hpp"
#include "voxel_tanks/screens/context.hpp"
#include "voxel_tanks/screens/editor/review.hpp"

namespace vt::screens::editor {

class Diorama {
public:
    Diorama(const Context& context, const battle::Map& map);

    const Review& review() const { return review_; }
    const scene::Landscape& landscape() const { return field_.landscape(); }
    bool is_baked() const { return field_.is_baked(); }

    void show(const battle::Map& map);
    void draw_ground(ui::DrawList& list, const scene::Camera& camera);
    void draw_what_stands(ui::DrawList& list, const scene::Camera& camera) const;
    void draw_outskirts(ui::DrawList& list, const scene::Camera& camera);

private:
    const Context& context_;
    Review review_;
    scene::FieldView field_;
};

}
