#include "voxel_tanks/scene/common/model_renderer.hpp"

#include <algorithm>
#include <numbers>

namespace vt::scene {
namespace {

constexpr float ring_cube_spacing = 4.5F;
constexpr float cube_shadow_slant = 0.5F;
constexpr float cube_shadow_opacity = 0.8F;

}

ui::Image ModelRenderer::image_of(const voxel::Sprite& sprite, Vec3 at, float opacity) const {
    const Pixel corner = camera().project(at) - sprite.origin;
    return {sprite.picture,
            {corner.x, corner.y, sprite.picture->width(), sprite.picture->height()},
            white,
            opacity};
}

void ModelRenderer::draw_model(const voxel::Model& model, const SpriteStyle& style, Vec3 at, float opacity) {
    add(image_of(sprites_.of(model, style, camera()), at, opacity));
}

void ModelRenderer::draw_cube(Vec3 centre, float side, Colour colour, CubeFinish finish) {
    if (const int pixels = rounded(camera().pixels(side)); pixels > 0)
        add(image_of(sprites_.cube(colour, pixels, finish, camera().angle), centre));
}

void ModelRenderer::draw_cube_ring(Vec3 centre, float radius, float side, Colour colour) {
    const int cubes = rounded(2 * std::numbers::pi_v<float> * radius / ring_cube_spacing);
    for (int cube = 0; cube < cubes; ++cube)
        draw_cube(centre + around(real(cube) / real(cubes), radius), side, colour, CubeFinish::outlined);
}

void ModelRenderer::draw_cube_shadow(Vec3 centre, float side) {
    const voxel::Vec2 offset = voxel::shadow_per_height * (centre.z * cube_shadow_slant + side / 3);
    draw_rect({centre.x + offset.x, centre.y + offset.y}, side, side,
              faded(voxel::shadow_colour, cube_shadow_opacity));
}

void ModelRenderer::draw_sorted(const voxel::Model& model, const SpriteStyle& style, Vec3 at, float nearness,
                                float opacity) {
    if (opacity > 0) draw_sorted(image_of(sprites_.of(model, style, camera()), at, opacity), nearness);
}

void ModelRenderer::flush_sorted() {
    std::ranges::stable_sort(sorted_, {}, &SortedImage::nearness);
    for (SortedImage& thing : sorted_) add(std::move(thing.image));
    sorted_.clear();
}

}
