#pragma once

#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/input/input.hpp"

namespace vt::ui {

struct Millimetres {
    float count = 0;

    friend constexpr auto operator<=>(Millimetres, Millimetres) = default;
};

inline constexpr Millimetres tap_slop{5.25F};

class Density {
public:
    Density(const Viewport& viewport, Device device)
        : pixels_per_millimetre_((device == Device::mouse ? points_per_inch * viewport.pixels_per_point
                                                          : viewport.pixels_per_inch) /
                                 millimetres_per_inch) {}

    float pixels(Millimetres length) const { return length.count * pixels_per_millimetre_; }
    Millimetres distance(Pixel from, Pixel to) const {
        return {std::hypot(real(to.x - from.x), real(to.y - from.y)) / pixels_per_millimetre_};
    }

private:
    static constexpr float points_per_inch = 96;
    static constexpr float millimetres_per_inch = 25.4F;

    float pixels_per_millimetre_;
};

}
