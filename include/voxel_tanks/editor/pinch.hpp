#pragma once

#include <map>

#include "voxel_tanks/editor/field_zoom.hpp"
#include "voxel_tanks/ui/input/input.hpp"

namespace vt::editor {

class Pinch {
public:
    explicit Pinch(FieldZoom& zoom) : zoom_(zoom) {}

    bool takes(const ui::Pointer& pointer, const scene::Camera& whole);
    void release_all();

private:
    struct Grip {
        int level = 1;
        float spread = 1;
        scene::Vec3 position;
    };

    void follow(const ui::Pointer& pointer, const scene::Camera& whole);
    Pixel middle() const;
    float spread() const;

    FieldZoom& zoom_;
    std::map<ui::PointerId, Pixel> fingers_;
    std::optional<Grip> grip_;
};

}
