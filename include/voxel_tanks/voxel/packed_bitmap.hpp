#pragma once

#include <vector>

#include "voxel_tanks/core/graphics/raster.hpp"

namespace vt::voxel {

class PackedBitmap {
public:
    explicit PackedBitmap(const Bitmap& bitmap);

    Bitmap unpacked() const;

private:
    Size size_;
    std::vector<bool> starts_run_;
    std::vector<Colour> run_colours_;
};

}
