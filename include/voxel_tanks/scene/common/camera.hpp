#pragma once

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/grid.hpp"
#include "voxel_tanks/voxel/projection.hpp"

namespace vt::scene {

using voxel::Vec3;

inline constexpr float tile_voxels = voxel::voxels_per_tile;
inline constexpr float field_voxels = tile_voxels * field_tiles;

constexpr float in_voxels(Length length) {
    return real(length) * tile_voxels / tile_length;
}

constexpr Vec3 position_of(Point point, float height = 0) {
    return {in_voxels(point.x), in_voxels(point.y), height};
}

constexpr Vec3 towards(Direction direction, float distance) {
    return {real(step_x(direction)) * distance, real(step_y(direction)) * distance};
}

constexpr Vec3 above(float height) {
    return {0, 0, height};
}

constexpr Vec3 on_ground(Vec3 position) {
    return {position.x, position.y};
}

constexpr float nearness_of(Vec3 position) {
    return position.x + position.y;
}

Vec3 around(float turns, float distance);

struct Camera {
    Rect view;
    Pixel origin;
    int tile = 0;
    voxel::View angle = voxel::View::field;

    Camera shaken_by(Vec3 offset) const { return {view, project(offset), tile, angle}; }
    float pixels(float voxels) const { return voxels * real(tile) / tile_voxels; }
    Pixel project(Vec3 position) const;
    Vec3 position_under(Pixel pixel) const;
    voxel::Projection projection() const { return {angle, pixels(1)}; }
};

}
