#pragma once

#include "voxel_tanks/scene/common/camera.hpp"

namespace vt::editor {

inline constexpr int closest_zoom = 3;

class FieldZoom {
public:
    int level() const { return level_; }
    scene::Camera applied_to(const scene::Camera& whole) const;

    void pin(int level, scene::Vec3 position, Pixel at, const scene::Camera& whole);
    void zoom_around(int level, Pixel at, const scene::Camera& whole);
    void centre_on(int level, Tile cursor, const scene::Camera& whole);
    void pan(Pixel by, const scene::Camera& whole);
    void reveal(Tile cursor);

private:
    float voxels_in_view() const { return scene::field_voxels / real(level_); }
    void move_corner_to(scene::Vec3 corner);

    int level_ = 1;
    scene::Vec3 corner_{};
};

}
