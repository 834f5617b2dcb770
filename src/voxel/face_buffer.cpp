#include "face_buffer.hpp"

#include <algorithm>
#include <cmath>

namespace vt::voxel {
namespace {

constexpr std::array all_sides{top_side, Side{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
                               Side{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}, Side{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                               Side{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr float edge_on = 0.01F;
constexpr float overlap_of_faces = 0.02F;
constexpr float unbounded = 1e6F;
constexpr int middle_depth = 2048;

struct Strip {
    Strip(Vec2 along, Vec2 across) {
        if (std::abs(along.y) < edge_on) return;
        slope = along.x / along.y;
        const float width = across.x - across.y * slope;
        left = std::min(0.0F, width) - overlap_of_faces;
        right = std::max(0.0F, width) + overlap_of_faces;
    }

    float slope = 0;
    float left = -unbounded;
    float right = unbounded;
};

int first_sample_from(float place) {
    return -floored(0.5F - place);
}

}

Orientation::Orientation(const Side& facing, const Projection& projection)
    : side(facing),
      shade(side_shade(facing, projection.turns())),
      corner(projection.of(
          corner_of({std::max(0, facing.normal.x), std::max(0, facing.normal.y), facing.normal.z}))),
      first_edge(projection.of(corner_of(facing.first_edge))),
      second_edge(projection.of(corner_of(facing.second_edge))),
      least{std::min(0.0F, first_edge.x) + std::min(0.0F, second_edge.x),
            std::min(0.0F, first_edge.y) + std::min(0.0F, second_edge.y)},
      most(first_edge + second_edge - least),
      per_pixel_across(in_basis({1, 0}, first_edge, second_edge)),
      per_pixel_down(in_basis({0, 1}, first_edge, second_edge)) {}

std::vector<Orientation> orientations_seen_in(const Projection& projection) {
    const Vec2 viewer = projection.towards_viewer();
    std::vector<Orientation> seen;
    for (const Side& side : all_sides)
        if (side.is_top() || real(side.normal.x) * viewer.x + real(side.normal.y) * viewer.y > edge_on)
            seen.emplace_back(side, projection);
    return seen;
}

FaceBuffer::FaceBuffer(const Projection& projection, Rect pixels)
    : projection_(projection),
      pixels_(pixels),
      nearer_{projection.towards_viewer().x < 0 ? -1 : 1, projection.towards_viewer().y < 0 ? -1 : 1},
      middle_(projection.columns_seen_in(pixels, 0, 0).centre()),
      samples_({pixels.width * samples_per_side, pixels.height * samples_per_side}) {}

FaceBuffer::Sample FaceBuffer::depth_of(Cell voxel) const {
    return static_cast<Sample>(middle_depth + nearer_.x * (voxel.x - middle_.x) +
                               nearer_.y * (voxel.y - middle_.y) + voxel.z);
}

void FaceBuffer::add(Cell voxel, const Orientation& orientation, const Placement* placement) {
    const Face face{voxel, projection_.of(corner_of(voxel)) + orientation.corner, &orientation, placement};
    const Vec2 least = face.corner + orientation.least;
    const Vec2 most = face.corner + orientation.most;
    const bool is_outside = most.x < real(pixels_.x) || most.y < real(pixels_.y) ||
                            least.x > real(pixels_.right()) || least.y > real(pixels_.bottom());
    if (is_outside || faces_.size() > index_mask) return;
    if (fill(face, depth_of(voxel) << index_bits | static_cast<Sample>(faces_.size())))
        faces_.push_back(face);
}

bool FaceBuffer::fill(const Face& face, Sample value) {
    const Orientation& shape = *face.orientation;
    const Vec2 corner = face.corner * samples_per_side;
    const Strip one(shape.first_edge * samples_per_side, shape.second_edge * samples_per_side);
    const Strip other(shape.second_edge * samples_per_side, shape.first_edge * samples_per_side);
    const Pixel origin{pixels_.x * samples_per_side, pixels_.y * samples_per_side};
    const int first_row =
        std::max(origin.y, first_sample_from(corner.y + shape.least.y * samples_per_side - overlap_of_faces));
    const int end_row =
        std::min(origin.y + samples_.height(),
                 first_sample_from(corner.y + shape.most.y * samples_per_side + overlap_of_faces));
    for (int row = first_row; row < end_row; ++row) {
        const float down = real(row) + 0.5F - corner.y;
        const float left = corner.x + std::max(one.left + one.slope * down, other.left + other.slope * down);
        const float right =
            corner.x + std::min(one.right + one.slope * down, other.right + other.slope * down);
        Sample* samples = &samples_.at(0, row - origin.y);
        const int end = std::min(samples_.width(), first_sample_from(right) - origin.x);
        for (int x = std::max(0, first_sample_from(left) - origin.x); x < end; ++x)
            samples[x] = std::max(samples[x], value);
    }
    return first_row < end_row;
}

}
