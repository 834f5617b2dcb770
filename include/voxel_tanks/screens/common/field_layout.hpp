#pragma once

#include <optional>

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/ui/canvas.hpp"

namespace vt::screens {

enum class Arrangement : std::uint8_t { beside, narrow_sides, above_and_below, slim_bar };

struct FieldLayout {
    Arrangement arrangement;
    scene::Camera camera;
    ui::Canvas first;
    ui::Canvas second;
    std::optional<ui::Canvas> margin;
};

scene::Camera camera_centred_in(Rect area, int tile);
FieldLayout lay_out_field(const ui::Viewport& viewport);

}
