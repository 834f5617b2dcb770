#include "voxel_tanks/scene/common/camera.hpp"

namespace vt::scene {

Vec3 around(float turns, float distance) {
    const voxel::Vec2 offset = voxel::rotated({0, -distance}, turns);
    return {offset.x, offset.y};
}

Pixel Camera::project(Vec3 position) const {
    const voxel::Vec2 offset = projection().of(position);
    return origin + Pixel{rounded(offset.x), rounded(offset.y)};
}

Vec3 Camera::position_under(Pixel pixel) const {
    const voxel::Vec2 ground =
        projection().ground_under({real(pixel.x - origin.x), real(pixel.y - origin.y)});
    return {ground.x, ground.y};
}

}
