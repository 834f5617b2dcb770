#pragma once

#include "voxel_tanks/scene/common/camera.hpp"
#include "voxel_tanks/ui/draw_list.hpp"

namespace vt::scene {

class SceneRenderer {
public:
    SceneRenderer(ui::DrawList& list, const Camera& camera) : list_(list), camera_(camera) {}

    const Camera& camera() const { return camera_; }

    void add(auto drawing) { list_.emplace_back(std::move(drawing)); }
    void draw_ground_picture(const Picture& picture, Vec3 centre, float side, float opacity = 1);
    void draw_glow(const Picture& glow, Vec3 centre, float radius, Colour colour, float strength);
    void draw_rect(Vec3 centre, float width, float depth, Colour colour);
    void draw_dotted_ring(Vec3 centre, float radius, float spacing, float dot, Colour colour,
                          float turns = 0);
    void draw_badge(std::string text, Vec3 centre, Colour ink, Colour face);
    void draw_tag(std::string text, Vec3 centre, Colour ink, Colour face);
    void draw_text(std::string text, Vec3 centre, float height, Colour colour, float opacity = 1);

private:
    Rect box_around(Vec3 centre, float width, float depth) const;

    ui::DrawList& list_;
    Camera camera_;
};

}
