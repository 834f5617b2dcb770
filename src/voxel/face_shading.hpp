#pragma once

#include "face_buffer.hpp"

namespace vt::voxel {

class ShadedFace {
public:
    ShadedFace(const Face& face, const Diorama& diorama, const Volume& volume);

    Light colour_at(Vec2 pixel) const {
        const Vec2 offset = pixel - corner_;
        const Vec2 on_face =
            orientation_->per_pixel_across * offset.x + orientation_->per_pixel_down * offset.y;
        const float first = std::clamp(on_face.x, 0.0F, 1.0F);
        const float second = std::clamp(on_face.y, 0.0F, 1.0F);
        const Light colour = (colours_[0] * (1 - first) + colours_[1] * first) * (1 - second) +
                             (colours_[2] * (1 - first) + colours_[3] * first) * second;
        return has_bevel_ ? colour * bevel_at(first, second) : colour;
    }

private:
    float bevel_at(float first, float second) const;

    const Orientation* orientation_;
    Vec2 corner_;
    CornerLights colours_;
    std::array<float, 4> bevels_{};
    bool has_bevel_ = false;
};

}
