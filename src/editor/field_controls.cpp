#include "voxel_tanks/editor/field_controls.hpp"

namespace vt::editor {

void FieldControls::point(const ui::Pointer& pointer, const scene::Camera& camera) {
    const bool is_mouse = pointer.device == ui::Device::mouse;
    const bool is_over_field = camera.view.holds(pointer.at);
    if (pointer_ == pointer.id || (pointer_ == ui::second_mouse_button && is_mouse)) {
        follow(pointer.at, camera);
        if (pointer.phase == ui::PointerPhase::up && pointer_ == pointer.id) release_all();
    } else if (!pointer_ && is_over_field && pointer.phase == ui::PointerPhase::down) {
        document_.cancel_stroke();
        follow(pointer.at, camera);
        document_.begin_stroke(pointer.id == ui::second_mouse_button ? document_.tools().eraser()
                                                                     : document_.tools());
        pointer_ = pointer.id;
    } else if (is_mouse && is_over_field && !document_.stroke()) {
        follow(pointer.at, camera);
    }
}

void FieldControls::press(ui::KeyId key, const ToolSettings& tools) {
    if (document_.stroke()) return release_all();
    document_.begin_stroke(tools);
    key_ = key;
}

void FieldControls::release(ui::KeyId key) {
    if (key_ != key) return;
    key_.reset();
    const auto& stroke = document_.stroke();
    const bool awaits_second_point = stroke && stroke->tools.spans_two_points() && stroke->path.size() == 1;
    if (!awaits_second_point) release_all();
}

void FieldControls::release_all() {
    document_.finish_stroke();
    pointer_.reset();
    key_.reset();
}

void FieldControls::follow(Pixel at, const scene::Camera& camera) {
    const Rect view = camera.view;
    const scene::Vec3 spot = camera.position_under(
        {std::clamp(at.x, view.x, view.right() - 1), std::clamp(at.y, view.y, view.bottom() - 1)});
    const float overhang = real(document_.tools_in_use().brush_size() - 1) / 2;
    document_.move_to(
        {floored(spot.x / scene::tile_voxels - overhang), floored(spot.y / scene::tile_voxels - overhang)});
}

}
