#pragma once

#include "voxel_tanks/editor/map_document.hpp"
#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/ui/input/input.hpp"

namespace vt::editor {

class FieldControls {
public:
    explicit FieldControls(MapDocument& document) : document_(document) {}

    bool is_pointing() const { return pointer_.has_value(); }

    void point(const ui::Pointer& pointer, const scene::Camera& camera);
    void press(ui::KeyId key, const ToolSettings& tools);
    void release(ui::KeyId key);
    void release_all();

private:
    void follow(Pixel at, const scene::Camera& camera);

    MapDocument& document_;
    std::optional<ui::PointerId> pointer_;
    std::optional<ui::KeyId> key_;
};

}
