#pragma once

#include <memory>

#include "voxel_tanks/voxel/diorama.hpp"

namespace vt::voxel {

class Volume;

struct SurfaceSeen {
    const Placement* placement = nullptr;
    bool is_water = false;
    bool is_top = false;
};

struct BakedArea {
    Bitmap picture;
    Raster<SurfaceSeen> surfaces;
};

class Baker {
public:
    Baker(const Diorama& diorama, const Projection& projection, Rect pixels);
    ~Baker();
    Baker(const Baker&) = delete;
    Baker& operator=(const Baker&) = delete;

    BakedArea bake(Rect pixels) const;

private:
    const Diorama& diorama_;
    Projection projection_;
    Box bounds_;
    Rect columns_;
    std::unique_ptr<Volume> volume_;
};

}
