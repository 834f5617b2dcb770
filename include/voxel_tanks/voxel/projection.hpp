#pragma once

#include <cstdint>

#include "voxel_tanks/core/graphics/pixels.hpp"

namespace vt::voxel {

inline constexpr int voxels_per_tile = 8;

struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 one, Vec2 other) { return {one.x + other.x, one.y + other.y}; }
    friend constexpr Vec2 operator-(Vec2 one, Vec2 other) { return {one.x - other.x, one.y - other.y}; }
    friend constexpr Vec2 operator*(Vec2 vector, float factor) {
        return {vector.x * factor, vector.y * factor};
    }
};

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 one, Vec3 other) {
        return {one.x + other.x, one.y + other.y, one.z + other.z};
    }
    friend constexpr Vec3 operator-(Vec3 one, Vec3 other) { return one + other * -1; }
    friend constexpr Vec3 operator*(Vec3 vector, float factor) {
        return {vector.x * factor, vector.y * factor, vector.z * factor};
    }
};

struct Box {
    Rect columns;
    int bottom = 0;
    int top = 0;
};

enum class View : std::uint8_t { field, three_quarter };

inline constexpr Vec2 shadow_per_height{1, 0.5F};

Vec2 rotated(Vec2 vector, float turns);
Vec2 in_basis(Vec2 vector, Vec2 first, Vec2 second);

class Projection {
public:
    Projection(View view, float pixels_per_voxel, float turns = 0);

    friend bool operator==(const Projection&, const Projection&) = default;

    float pixels_per_voxel() const { return pixels_per_voxel_; }
    float turns() const { return turns_; }
    Vec2 of(Vec3 position) const { return east_ * position.x + south_ * position.y + up_ * position.z; }
    Vec2 ground_under(Vec2 pixel, float height = 0) const {
        return in_basis(pixel - up_ * height, east_, south_);
    }
    Vec2 towards_viewer() const { return ground_under({}, 1); }
    Rect pixels_covering(const Box& box) const;
    Rect columns_seen_in(Rect pixels, int bottom, int top) const;

private:
    float pixels_per_voxel_;
    float turns_;
    Vec2 east_;
    Vec2 south_;
    Vec2 up_;
};

}
