#pragma once

#include <span>

#include "face_lighting.hpp"

namespace vt::voxel {

struct Orientation {
    Orientation(const Side& facing, const Projection& projection);

    Side side;
    Light shade;
    Vec2 corner;
    Vec2 first_edge;
    Vec2 second_edge;
    Vec2 least;
    Vec2 most;
    Vec2 per_pixel_across;
    Vec2 per_pixel_down;
};

std::vector<Orientation> orientations_seen_in(const Projection& projection);

struct Face {
    Cell voxel;
    Vec2 corner;
    const Orientation* orientation = nullptr;
    const Placement* placement = nullptr;
};

class FaceBuffer {
public:
    using Sample = std::uint32_t;
    static constexpr int samples_per_side = 2;

    FaceBuffer(const Projection& projection, Rect pixels);

    void add(Cell voxel, const Orientation& orientation, const Placement* placement);

    const std::vector<Face>& faces() const { return faces_; }
    std::array<Sample, 4> samples_of(int x, int y) const {
        const Sample* above = &samples_.at(samples_per_side * x, samples_per_side * y);
        const Sample* below = above + samples_.width();
        return {above[0] & index_mask, above[1] & index_mask, below[0] & index_mask, below[1] & index_mask};
    }

private:
    static constexpr unsigned index_bits = 20;
    static constexpr Sample index_mask = (1U << index_bits) - 1;

    Sample depth_of(Cell voxel) const;
    bool fill(const Face& face, Sample value);

    Projection projection_;
    Rect pixels_;
    Pixel nearer_;
    Pixel middle_;
    Raster<Sample> samples_;
    std::vector<Face> faces_{Face{}};
};

}
