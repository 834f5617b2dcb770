#pragma once

#include "voxel_tanks/platform/monitors.hpp"

namespace vt::platform {

struct Display {
    Rect usable;
    float dots_per_inch = 0;
    Size points;

    static Display at(int index);

    Size default_window_size(Size least) const;
    Size fitted(Size window, Size least) const;
    Pixel centred(Size window) const;
    bool is_filled_by(Size window) const;
    float pixels_per_inch(float pixels_per_point, const std::vector<Monitor>& monitors = {}) const;
};

Size least_size_for(Size window, Size least);

}
