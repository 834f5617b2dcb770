#pragma once

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::scene {

class ModelRenderer : public SceneRenderer {
public:
    ModelRenderer(ui::DrawList& list, const Camera& camera, Sprites& sprites)
        : SceneRenderer(list, camera), sprites_(sprites) {}

    Sprites& sprites() const { return sprites_; }

    void draw_model(const voxel::Model& model, const SpriteStyle& style, Vec3 at, float opacity = 1);
    void draw_model(std::string_view model, const SpriteStyle& style, Vec3 at, float opacity = 1) {
        draw_model(sprites_.library().model(model), style, at, opacity);
    }
    void draw_cube(Vec3 centre, float side, Colour colour, CubeFinish finish = CubeFinish::lit);
    void draw_cube_ring(Vec3 centre, float radius, float side, Colour colour);
    void draw_cube_shadow(Vec3 centre, float side);

    void draw_sorted(const voxel::Model& model, const SpriteStyle& style, Vec3 at, float nearness,
                     float opacity = 1);
    void draw_sorted(ui::Image image, float nearness) { sorted_.push_back({nearness, std::move(image)}); }
    void flush_sorted();

private:
    struct SortedImage {
        float nearness;
        ui::Image image;
    };

    ui::Image image_of(const voxel::Sprite& sprite, Vec3 at, float opacity = 1) const;

    Sprites& sprites_;
    std::vector<SortedImage> sorted_;
};

}
