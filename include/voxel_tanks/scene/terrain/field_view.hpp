#pragma once

#include "voxel_tanks/scene/diorama/diorama_view.hpp"
#include "voxel_tanks/scene/terrain/world_builder.hpp"

namespace vt::scene {

class FieldView {
public:
    FieldView(Sprites& sprites, Biome biome, TerrainLayout layout, std::uint32_t salt);

    const Landscape& landscape() const { return landscape_; }
    const TerrainLayout& layout() const { return layout_; }
    bool has_picture() const { return view_.has_picture(); }
    bool is_baked() const { return view_.is_baked(); }

    void change_to(const Landscape& landscape);
    void show(const TerrainLayout& layout);
    void look_through(const Camera& camera, Rect window);
    void draw_ground(SceneRenderer& renderer, float seconds) const;
    void draw_walls(ModelRenderer& renderer) const { view_.draw_cutouts(renderer); }
    void draw_weather(SceneRenderer& renderer, float seconds) const;
    void draw_fade_in(SceneRenderer& renderer) const;

private:
    DioramaView::Build build_step() const;

    Landscape landscape_;
    TerrainLayout layout_;
    std::uint32_t salt_;
    std::shared_ptr<WorldBuilder> builder_;
    DioramaView view_;
    Rect window_;
    int frames_shown_ = 0;
};

}
