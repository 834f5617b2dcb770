#pragma once

#include <functional>

#include "voxel_tanks/scene/common/model_renderer.hpp"
#include "voxel_tanks/scene/diorama/patches.hpp"

namespace vt::scene {

class DioramaView {
public:
    using Build = std::function<voxel::Diorama(Rect columns)>;

    DioramaView(io::TaskQueue& queue, Build build);

    void rebuild_with(Build build);
    void replace_with(Build build);
    void look_through(const Camera& camera, Rect window);

    bool has_picture() const;
    bool covers_window() const;
    bool is_baked() const;

    void draw_patches(SceneRenderer& renderer) const;
    void draw_cutouts(ModelRenderer& renderer) const;
    void draw_glints(SceneRenderer& renderer, Colour colour, float seconds) const;

private:
    struct State;

    void bake_if_stale();
    Rect in_window(Rect baked_pixels, const Camera& camera) const;

    io::TaskQueue* queue_;
    std::shared_ptr<State> state_;
};

}
