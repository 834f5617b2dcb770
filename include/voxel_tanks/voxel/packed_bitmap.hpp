#pragma once

#include <climits>
#include <vector>

#include "voxel_tanks/core/graphics/raster.hpp"

namespace vt::voxel {

class PackedBitmap {
public:
    explicit PackedBitmap(const Bitmap& bitmap);

    Bitmap unpacked() const;
    std::size_t bytes() const { return starts_run_.size() / CHAR_BIT + run_colours_.size() * sizeof(Colour); }

private:
    Size size_;
    std::vector<bool> starts_run_;
    std::vector<Colour> run_colours_;
};

}
