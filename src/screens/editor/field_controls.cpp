#include "voxel_tanks/screens/editor/field_controls.hpp"

namespace vt::screens::editor {

void FieldControls::point(const ui::Pointer& pointer, const scene::Camera& camera) {
    const bool is_mouse = pointer.device == ui::Device::mouse;
    const bool is_over_field = camera.view.holds(pointer.at);
    if (pointer_ == pointer.id || (pointer_ == ui::second_mouse_button && is_mouse)) {
        follow(pointer.at, camera);
        if (pointer.touch == ui::Touch::lifts && pointer_ == pointer.id) let_go();
    } else if (!pointer_ && is_over_field && pointer.touch == ui::Touch::lands) {
        easel_.cancel_stroke();
        follow(pointer.at, camera);
        easel_.begin_stroke(pointer.id == ui::second_mouse_button ? easel_.kit().eraser() : easel_.kit());
        pointer_ = pointer.id;
    } else if (is_mouse && is_over_field && !easel_.stroke()) {
        follow(pointer.at, camera);
    }
}

void FieldControls::press(ui::KeyId key, const Kit& kit) {
    if (easel_.stroke()) return let_go();
    easel_.begin_stroke(kit);
    key_ = key;
}

void FieldControls::release(ui::KeyId key) {
    if (key_ != key) return;
    key_.reset();
    const auto& stroke = easel_.stroke();
    const bool awaits_second_point = stroke && stroke->kit.spans_two_points() && stroke->path.size() == 1;
    if (!awaits_second_point) let_go();
}

void FieldControls::let_go() {
    easel_.finish_stroke();
    pointer_.reset();
    key_.reset();
}

void FieldControls::follow(Pixel at, const scene::Camera& camera) {
    const scene::Spot spot = camera.spot_under(at);
    const float overhang = real(easel_.kit_in_use().nib() - 1) / 2;
    easel_.move_to(
        {floored(spot.x / scene::tile_voxels - overhang), floored(spot.y / scene::tile_voxels - overhang)});
}

}
