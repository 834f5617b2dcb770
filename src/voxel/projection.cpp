#include "voxel_tanks/voxel/projection.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace vt::voxel {
namespace {

struct Axes {
    Vec2 east;
    Vec2 south;
    Vec2 up;
};

constexpr Axes field_axes{{1, 0}, {0, 1}, {-0.25F, -0.72F}};
constexpr Axes three_quarter_axes{{0.848F, 0.32F}, {-0.53F, 0.509F}, {0, -0.84F}};

Rect enclosing_corners(Rect rect, int bottom, int top, auto project) {
    Rect bounds;
    for (const int x : {rect.x, rect.right()})
        for (const int y : {rect.y, rect.bottom()})
            for (const int z : {bottom, top}) {
                const Vec2 point = project(Vec3{real(x), real(y), real(z)});
                bounds = enclosing(bounds, {floored(point.x), floored(point.y), 1, 1});
            }
    return bounds;
}

}

Vec2 rotated(Vec2 vector, float turns) {
    if (turns == 0) return vector;
    const float angle = turns * 2 * std::numbers::pi_v<float>;
    return Vec2{std::cos(angle), std::sin(angle)} * vector.x +
           Vec2{-std::sin(angle), std::cos(angle)} * vector.y;
}

Vec2 in_basis(Vec2 vector, Vec2 first, Vec2 second) {
    return Vec2{vector.x * second.y - vector.y * second.x, vector.y * first.x - vector.x * first.y} *
           (1 / (first.x * second.y - first.y * second.x));
}

Projection::Projection(View view, float pixels_per_voxel, float turns)
    : pixels_per_voxel_(pixels_per_voxel), turns_(turns) {
    const Axes axes = view == View::field ? field_axes : three_quarter_axes;
    const auto on_screen = [&](Vec2 in_model) {
        const Vec2 in_world = rotated(in_model, turns);
        return (axes.east * in_world.x + axes.south * in_world.y) * pixels_per_voxel;
    };
    east_ = on_screen({1, 0});
    south_ = on_screen({0, 1});
    up_ = axes.up * pixels_per_voxel;
}

Rect Projection::pixels_covering(const Box& box) const {
    return enclosing_corners(box.columns, box.bottom, box.top, [this](Vec3 corner) { return of(corner); });
}

Rect Projection::columns_seen_in(Rect pixels, int bottom, int top) const {
    return enclosing_corners(pixels, bottom, top, [this](Vec3 corner) {
        return ground_under({corner.x, corner.y}, corner.z);
    });
}

}
