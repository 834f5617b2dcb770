#include "voxel_tanks/editor/field_zoom.hpp"

#include "voxel_tanks/battle/hull.hpp"

namespace vt::editor {
namespace {

constexpr float voxels_kept_around_cursor = 3 * scene::tile_voxels;

}

scene::Camera FieldZoom::applied_to(const scene::Camera& whole) const {
    scene::Camera camera = whole;
    camera.tile *= level_;
    camera.origin =
        whole.origin - Pixel{rounded(camera.pixels(corner_.x)), rounded(camera.pixels(corner_.y))};
    return camera;
}

void FieldZoom::pin(int level, scene::Vec3 position, Pixel at, const scene::Camera& whole) {
    level_ = std::clamp(level, 1, closest_zoom);
    move_corner_to(position - whole.position_under(at) * (1 / real(level_)));
}

void FieldZoom::zoom_around(int level, Pixel at, const scene::Camera& whole) {
    pin(level, applied_to(whole).position_under(at), at, whole);
}

void FieldZoom::centre_on(int level, Tile cursor, const scene::Camera& whole) {
    pin(level, scene::position_of(battle::hull_centre(cursor)), whole.view.centre(), whole);
}

void FieldZoom::pan(Pixel by, const scene::Camera& whole) {
    pin(level_, applied_to(whole).position_under(whole.origin), whole.origin + by, whole);
}

void FieldZoom::reveal(Tile cursor) {
    const scene::Vec3 centre = scene::position_of(battle::hull_centre(cursor));
    const auto showing = [this](float edge, float wanted) {
        return std::clamp(edge, wanted + voxels_kept_around_cursor - voxels_in_view(),
                          wanted - voxels_kept_around_cursor);
    };
    move_corner_to({showing(corner_.x, centre.x), showing(corner_.y, centre.y)});
}

void FieldZoom::move_corner_to(scene::Vec3 corner) {
    const float furthest = scene::field_voxels - voxels_in_view();
    corner_ = {std::clamp(corner.x, 0.0F, furthest), std::clamp(corner.y, 0.0F, furthest)};
}

}
