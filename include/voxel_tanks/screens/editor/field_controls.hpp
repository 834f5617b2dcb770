#pragma once

#include "voxel_tanks/scene/stage.hpp"
#include "voxel_tanks/screens/editor/easel.hpp"
#include "voxel_tanks/ui/input.hpp"

namespace vt::screens::editor {

class FieldControls {
public:
    explicit FieldControls(Easel& easel) : easel_(easel) {}

    bool is_pointing() const { return pointer_.has_value(); }

    void point(const ui::Pointer& pointer, const scene::Camera& camera);
    void press(ui::KeyId key, const Kit& kit);
    void release(ui::KeyId key);
    void let_go();

private:
    void follow(Pixel at, const scene::Camera& camera);

    Easel& easel_;
    std::optional<ui::PointerId> pointer_;
    std::optional<ui::KeyId> key_;
};

}
