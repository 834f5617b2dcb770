#pragma once

#include "face_buffer.hpp"

namespace vt::voxel {

using Radiance [[gnu::vector_size(16)]] = float;

class ShadedFace {
public:
    ShadedFace(const Face& face, const Diorama& diorama, const Volume& volume);

    Radiance radiance_at(Vec2 pixel) const {
        const Vec2 offset = pixel - corner_;
        const Vec2 on_face =
            orientation_->per_pixel_across * offset.x + orientation_->per_pixel_down * offset.y;
        const float first = std::min(std::max(on_face.x, 0.0F), 1.0F);
        const float second = std::min(std::max(on_face.y, 0.0F), 1.0F);
        const Radiance radiance =
            at_corner_ + along_first_ * first + (along_second_ + twist_ * first) * second;
        return has_bevel_ ? radiance * bevel_at(first, second) : radiance;
    }

private:
    void interpolate(const CornerLights& colours);
    float bevel_at(float first, float second) const;

    Radiance at_corner_{};
    Radiance along_first_{};
    Radiance along_second_{};
    Radiance twist_{};
    const Orientation* orientation_;
    Vec2 corner_;
    std::array<float, 4> bevels_{};
    bool has_bevel_ = false;
};

}
